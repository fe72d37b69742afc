@"%~dp0python.exe" -I -m tournaments %*
