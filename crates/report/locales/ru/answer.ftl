### The result that opens an analysis, and the command that closes it.

## The result

answer-jump = Лучший прыжок: { $distance } юн, { $kind } (прыжок { $id }, на { $time }).
answer-ride = Самая длинная связка: { $duration }, вылет на { $exit } юн/с полной скорости (связка { $id }, на { $time }).
answer-slide = Лучший слайд: вход на { $entry }, вылет на { $exit } юн/с полной скорости (контакт { $id }, на { $time }).
answer-wall = Лучший { $kind }: вход на { $entry }, выход на { $exit } юн/с (контакт { $id }, на { $time }).
answer-wall-with-top = Лучший { $kind }: вход на { $entry }, разгон до { $top }, выход на { $exit } юн/с (контакт { $id }, на { $time }).
answer-no-entry = { $kind }, начало не попало в запись: выход на { $exit } юн/с (контакт { $id }).
answer-practice = Тренировка, { $obstacle }: { $score }.
answer-only-hops = Нет ни забега на время, ни слайда, ни длинного прыжка: самый дальний — { $distance } юн.
answer-only-invalid = Нет ни забега на время, ни слайда, ни зачтённого прыжка. Почему прыжки не в счёт: { $reasons }.
answer-cut-off = Запись обрывается посреди единственного приёма, поэтому результата у него нет.
answer-nothing = Нет ни забега на время, ни слайда, ни прыжка.

## The one thing to change. $tip is a whole sentence.

answer-change-practice = Что изменить: делайте как в удачных попытках. { $tip }
answer-change-jump = Что изменить в прыжке { $id }. { $tip }
answer-change-ride = Что изменить в связке { $id }. { $tip }
answer-change-contact = Что изменить в контакте { $id }. { $tip }

## The next command, which follows on a line of its own. These are not wrapped: keep them under 100 columns.

next-review = Дальше: куда ушли время и скорость в забеге:
next-practice = Дальше: чем различались попытки:
next-jump = Дальше: насколько дальше мог быть прыжок { $id } и почему:
next-ride = Дальше: насколько быстрее могла быть связка { $id }:
next-contact = Дальше: что было возможно в контакте { $id }:
next-compare = Дальше: что было возможно:
next-report = Дальше: покадровый разбор в браузере:
next-index = Дальше: эта таблица в виде страницы со ссылками на отчёт по каждой демке:
next-csv = Дальше: эта таблица в формате CSV:
