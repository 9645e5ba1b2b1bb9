@echo off
rem Builds dist\whirling-disk, a folder that runs with no Python, for Windows.
setlocal
cd /d "%~dp0.."
where /q py && (set "python=py -3") || (set "python=python")
%python% scripts\bootstrap.py build -m scripts.folder %*
