@echo off
rem Runs the tests. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
where /q py && (set "python=py -3") || (set "python=python")
%python% scripts\bootstrap.py test -m pytest -n auto --dist worksteal %*
