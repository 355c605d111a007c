### Files, archives and maps. Each follows a file's name and a colon, so it has no capital and no full stop.

input-in-file = { $file }: { $fault }
input-and-more = { $names } и другие

## Files

input-not-found = нет такого файла или папки
input-no-permission = нет прав на чтение
input-out-of-memory = не хватает памяти, чтобы его прочитать
input-io = не удаётся прочитать ({ $cause })
input-file-too-large = файл больше предела в { $gib } ГиБ
input-no-frames = в демке нет ни одного кадра; запишите её заново
input-no-frames-damaged = в демке не читается ни один кадр: { $damage }

## Archives and folders

input-password = архив защищён паролем; сначала распакуйте его
input-split = это часть многотомного архива; сложите все части в одну папку и сначала распакуйте его
input-unknown-method = архив сжат методом, который kzdem не читает ({ $method }); сначала распакуйте его
input-unknown-format = kzdem не читает архивы { $format }; сначала распакуйте его
input-damaged-archive = архив не читается ({ $cause }); скачайте его заново или сначала распакуйте
input-too-many-entries = число файлов в архиве и во вложенных в него архивах больше предела ({ $limit }); сначала распакуйте его
input-unpacks-too-large = в распакованном виде архив занимает не меньше { $gib } ГиБ, а предел — { $limit } ГиБ; достаньте из него нужные демки
input-decoder-too-large = для распаковки архива нужно больше { $mib } МиБ памяти, а это предел; сначала распакуйте его
input-nested-too-deep = вложенные архивы читаются до глубины { $limit }, а этот лежит глубже; сначала распакуйте его
input-link-to-folder = ссылка на папку пропущена; укажите саму эту папку
input-unknown-files =
    { $count ->
         [one] пропущен { $count } файл, в котором нет демки: { $names }
         [few] пропущены { $count } файла, в которых нет демок: { $names }
        *[many] пропущено { $count } файлов, в которых нет демок: { $names }
    }
input-no-demo-in-archive = в архиве нет демок; укажите файл .dem из игры
input-no-demo-in-folder = в папке нет демок; укажите файл .dem из игры
input-nothing-picked = здесь нет демки, в имени которой есть «{ $text }»
input-several-demos = здесь несколько демок ({ $names })

## Maps. $cause is input-map-not-in, input-map-different, or a file with its fault.

input-needs-map = демке нужна карта { $map }.bsp, но { $cause }
input-needs-map-version = демке нужна карта { $map }.bsp с контрольной суммой { $checksum }, но { $cause }
input-map-not-in = её нет в { $place }
input-map-different = { $file } — другая карта или другая её версия (контрольная сумма { $checksum })
input-replay-names-no-map = в имени реплея нет названия карты; нужен сам файл карты, .bsp
input-going-on-without-map = { $missing }; разбор идёт без карты
input-map-unchecked = в демке нет контрольной суммы карты, поэтому файл { $file } выбран по имени

## Parts of a demo

input-no-contact =
    { $count ->
         [0] контакта { $id } нет: в демке нет контактов
        *[other] контакта { $id } нет: их номера — от 1 до { $count }
    }
input-no-ride =
    { $count ->
         [0] связки { $id } нет: в демке нет связок
        *[other] связки { $id } нет: их номера — от 1 до { $count }
    }
input-no-jump =
    { $count ->
         [0] прыжка { $id } нет: в демке нет прыжков
        *[other] прыжка { $id } нет: их номера — от 1 до { $count }
    }
input-outside-demo = этот отрезок за пределами демки: в ней кадры { $first }-{ $last }, от { $start } до { $end } с
