@echo off
rem Drop demos, archives or folders on this file: the report is written beside each, and opened.
setlocal DisableDelayedExpansion
set "kzdem=%~dp0kzdem.exe"
set failed=
if not exist "%kzdem%" goto alone
if "%~1"=="" goto usage

:next
"%kzdem%" report "%~f1" -o "%~dp1." --open
rem A crash has a negative exit code, which "if errorlevel 1" would take for success.
if not "%errorlevel%"=="0" set failed=1
shift
if not "%~1"=="" goto next
if not defined failed exit /b 0
goto wait

:alone
echo kzdem.exe is not beside this file. Unpack the whole download into one folder first.
goto wait

:usage
echo Drag a demo onto this file, and its report opens in your browser.

:wait
pause
exit /b 1
