@echo off
rem Runs the game. Arguments go to whirling-disk.
setlocal
where /q py && (set "python=py -3") || (set "python=python")
%python% "%~dp0bootstrap.py" play -P -m display %*
