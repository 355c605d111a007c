### The lines of a jump or a ride: in time, from the run-up, and how they differ from the player's.

## Time

sooner-jump = Вы приземлились через { $seconds } с.
sooner-ride = Вы вылетели с последней рампы через { $seconds } с.
sooner-human = Вам по силам быть там на { $seconds } с раньше, не потеряв в скорости.
sooner-no-human = Посильной вам траектории, которая приходит туда раньше и не теряет в скорости, не нашлось.
sooner-no-human-because = Посильной вам траектории, которая приходит туда раньше, нет: { $reason }.
sooner-human-failed = Поиск посильной вам быстрой траектории не удался.
sooner-engine = Идеальное управление выигрывает { $seconds } с.
sooner-shortened = Это только начиная с кадра { $frame }: с более раннего места траектории не нашлось.
sooner-jumps-title = Все разобранные прыжки, в секундах
sooner-rides-title = Все разобранные связки, в секундах
sooner-column-own = Вы
sooner-column-human =
    По силам
    выиграть
sooner-column-engine =
    С идеальным
    управлением
sooner-reason-standstill = в конце вы стоите на месте, так что опередить вас негде
