@echo off
rem Installs Tento if need be, then serves and opens the browser.
cd /d "%~dp0.."
where py >nul 2>nul && (set "PYTHON=py -3") || (set "PYTHON=python")
%PYTHON% scripts\install.py && .venv\Scripts\tento.exe serve --open %*
if errorlevel 1 pause
