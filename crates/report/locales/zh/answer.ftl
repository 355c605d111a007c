### The result that opens an analysis, and the command that closes it.

## The result

answer-jump = 最佳跳跃：{ $distance } 单位，{ $kind }（第 { $id } 跳，{ $time }处）。
answer-ride = 最长连段：{ $duration }，出坡时三维速度 { $exit } u/s（连段 { $id }，{ $time }处）。
answer-slide = 最佳滑坡：三维速度进入时 { $entry }，出坡时 { $exit } u/s（接触 { $id }，{ $time }处）。
answer-wall = 最佳 { $kind }：进入时 { $entry }，离开时 { $exit } u/s（接触 { $id }，{ $time }处）。
answer-wall-with-top = 最佳 { $kind }：进入时 { $entry }，最高 { $top }，离开时 { $exit } u/s（接触 { $id }，{ $time }处）。
answer-no-entry = { $kind }在录制前已经开始：离开时 { $exit } u/s（接触 { $id }）。
answer-practice = 练习，{ $obstacle }：{ $score }。
answer-only-hops = 没有计时跑图、滑坡或远跳：最远的一跳只有 { $distance } 单位。
answer-only-invalid = 没有计时跑图、滑坡或有效的跳跃。跳跃无效的原因：{ $reasons }。
answer-cut-off = 录制在唯一的技巧动作中途结束，因此没有结果。
answer-nothing = 没有计时跑图、滑坡或跳跃。

## The one thing to change. $tip is a whole sentence.

answer-change-practice = 可以改一处：照成功的那几次做。{ $tip }
answer-change-jump = 第 { $id } 跳可以改一处。{ $tip }
answer-change-ride = 连段 { $id } 可以改一处。{ $tip }
answer-change-contact = 接触 { $id } 可以改一处。{ $tip }

## The next command, which follows on a line of its own. These are not wrapped: keep them under 100 columns.

next-review = 下一步，看看这次跑图的时间和速度丢在哪里：
next-practice = 下一步，看看各次尝试有什么不同：
next-jump = 下一步，看看第 { $id } 跳本可以跳多远，以及原因：
next-ride = 下一步，看看连段 { $id } 本可以多快：
next-contact = 下一步，看看接触 { $id } 本可以做到多少：
next-compare = 下一步，看看本可以做到多少：
next-report = 下一步，在浏览器中逐帧查看：
next-index = 下一步，把这张表生成网页，并链接到每个 demo 的报告：
next-csv = 下一步，把这张表导出为电子表格：
