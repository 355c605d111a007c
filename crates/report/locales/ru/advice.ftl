### What to change in a contact. JSON gives the English.

advice-turn-in =
    { $frames }: поверните на { $angle }° сильнее к { $surface ->
         [ramp] рампе
        *[wall] стене
    }: { $worth } { $unit }
advice-turn-out =
    { $frames }: поверните на { $angle }° слабее к { $surface ->
         [ramp] рампе
        *[wall] стене
    }: { $worth } { $unit }
advice-steady = { $frames }: ведите мышь ровнее, удерживая u на { $angle }°: { $worth } { $unit }
advice-hold =
    { $frames }: держите только { $key }, в сторону { $surface ->
         [ramp] рампы
        *[wall] стены
    }: { $worth } { $unit }
advice-follow = { $frames }: ведите мышь как в оптимуме: { $worth } { $unit }
advice-ramp-bug = кадр { $frame }: движок резко остановил вас (рампбаг, если вы ни во что не врезались); мышь тут ни при чём
