@echo off
rem For Windows: installs what is missing and starts the host. Takes the arguments of voice-host play.
setlocal
set "root=%~dp0.."
set "venv=%root%\.venv"
set PYTHONUTF8=1

rem The copy of pyproject.toml is a stamp, so pip runs again only when that changes.
fc /b "%root%\pyproject.toml" "%venv%\installed-play.toml" >nul 2>&1 && goto play
py -3 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 || goto no_python
echo Installing voice-host and its libraries. This takes a minute or two, once.
py -3 -m venv "%venv%" || goto failed
"%venv%\Scripts\python" -m pip install --quiet --disable-pip-version-check --editable "%root%" || goto failed
copy /y "%root%\pyproject.toml" "%venv%\installed-play.toml" >nul

:play
"%venv%\Scripts\voice-host" play %* || goto failed
exit /b 0

:no_python
echo voice-host needs Python 3.11 or later, from python.org.

:failed
rem A window that was opened by a double click would close before the reason could be read.
pause
exit /b 1
