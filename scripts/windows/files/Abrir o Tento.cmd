@echo off
title Tento
if not exist "%~dp0programa\python.exe" (
  echo Primeiro extraia o arquivo ZIP: clique nele com o botao direito e escolha Extrair Tudo.
  echo Depois abra o Tento na pasta que aparecer.
  pause
  exit /b 1
)
echo Abrindo o Tento. Na primeira vez, pode levar um minuto.
"%~dp0programa\python.exe" -I -m tournaments serve --open %*
if not %errorlevel%==0 (
  pause
  exit /b 1
)
