### Terms, units and headings that several results share.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.

## Units, times and places

unit-speed = u/s
unit-length = units
unit-time = s
seconds = { $seconds } s
value-range = { $min } to { $max }
frame-number = frame { $frame }
frame-range = frames { $first }-{ $last }
player-on-map = { $player } on { $map }
unknown-map = Unknown map

## Kinds of contact and of jump. WallRun, WallSlide, LJ, CJ and Bhop are the same in every language.

kind-slide = Slide
kind-steep-slide = Steep slide
kind-bump = Bump
kind-ladder = Ladder
side-left = left
side-right = right
side-ahead = ahead

## Why a jump is invalid

motion-teleport = teleport
motion-push = push
motion-ladder = ladder
motion-water = water
motion-dead = dead
motion-spectating = spectating
motion-paused = paused
motion-gap = gap
motion-unexplained = unexplained
motion-gravity = gravity
motion-weapon = faster weapon
motion-out-of-range = too far out on the map
facts-no-state = This demo does not hold the player's position and speed, so nothing can be measured. Record it again.
cut-off = cut off

## What is compared, and why it was lost

objective-height = vertical speed at the exit
objective-distance = reach along the ramp
objective-ramp-speed = 3-D speed at the exit
objective-wall-speed = speed along the wall
cause-u-too-small = u too small
cause-u-too-large = u too large
cause-dead-zone = dead zone
cause-no-key = no key or opposed keys
cause-line = choice of line

## Headings

column-what = What
column-time =
    Time,
    s
column-frame = Frame
column-frames = Frames
column-tilt = Tilt
column-height = Height
column-gain = Gain
column-loss = Loss
