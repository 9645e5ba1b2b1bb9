@echo off
rem Runs the game. Arguments go to whirling-disk.
setlocal
where /q py && (set "python=py -3") || (set "python=python")
%python% "%~dp0bootstrap.py" play -P -m display %*
set status=%errorlevel%
if %status% equ 9009 echo This needs a 64-bit Python 3.11 or later: see https://www.python.org/downloads/ 1>&2
rem A double-click gives no arguments, and its window would close before an error could be read.
if %status% neq 0 if "%~1"=="" pause
exit /b %status%
