@echo off
rem Double-click to start Tablecue on Windows.
cd /d "%~dp0..\.."
where npm >nul 2>nul
if errorlevel 1 (
  echo Tablecue needs Node.js: install it from nodejs.org, then double-click this file again.
  pause
  exit /b 1
)
call npm start -- %*
if errorlevel 1 pause
