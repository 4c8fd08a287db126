@echo off
rem For Windows: installs what is missing and starts the host. Takes the arguments of voice-host play.
setlocal
set "root=%~dp0.."
set "venv=%root%\.venv"
set "check=%root%\script\check_python.py"
set PYTHONUTF8=1

rem An environment whose Python has gone, or will not do, is made afresh.
"%venv%\Scripts\python" "%check%" >nul 2>&1 || goto make_venv
rem The copy of pyproject.toml is a stamp, so pip runs again only when that changes.
fc /b "%root%\pyproject.toml" "%venv%\installed-play.toml" >nul 2>&1 && goto play
if exist "%venv%\installed-play.toml" goto install

:make_venv
set "found="
for %%p in ("py -3" "py -3.14" "py -3.13" "py -3.12" "py -3.11" python) do (
  if not defined found %%~p "%check%" >nul 2>&1 && set "found=%%~p"
)
if not defined found goto no_python
%found% -m venv --clear "%venv%" || goto failed

:install
echo Installing voice-host and its libraries. This takes a minute or two, once.
"%venv%\Scripts\python" -m pip install --quiet --disable-pip-version-check --editable "%root%" || goto failed
copy /y "%root%\pyproject.toml" "%venv%\installed-play.toml" >nul

:play
rem A typed game fetches nothing by itself. Offline, it plays on in set phrases and says so.
set "typed="
for %%a in (%*) do if "%%~a"=="--text" set "typed=1"
if defined typed if not exist "%venv%\fetched-encoder" "%venv%\Scripts\voice-host" setup --text && type nul >"%venv%\fetched-encoder"
"%venv%\Scripts\voice-host" play %* || goto failed
exit /b 0

:no_python
py -3 "%check%" 2>nul
echo No Python here will do. Install 64-bit Python 3.13 from python.org, and start again.

:failed
rem A window that was opened by a double click would close before the reason could be read.
pause
exit /b 1
