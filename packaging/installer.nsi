; A per-user installer, which needs no administrator. scripts/package defines VERSION and FILES.

; Debian's NSIS has 64-bit stubs, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include MUI2.nsh
!include WordFunc.nsh

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pocketkin"

Name Pocketkin
OutFile "${FILES}-setup.exe"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Pocketkin"
SetCompressor /SOLID lzma
ManifestDPIAware true
BrandingText "Pocketkin ${VERSION}"

!define MUI_ICON "${FILES}\pocketkin.ico"
!define MUI_UNICON "${FILES}\pocketkin.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_WELCOMEPAGE_TEXT "Pocketkin is a virtual pet that lives in your system tray.$\n$\nThis installs it for you alone. If you have a pet already, it is saved first and brought back."
!define MUI_FINISHPAGE_TEXT "Your pet lives beside the clock, perhaps behind the little arrow. Right-click its icon to hatch it, and to look after it."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pocketkin-window.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the programs. Your pet stays in $LOCALAPPDATA\pocketkin."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Runs the installed command with no window, and leaves its exit status in $0.
!macro pocketkin ARGUMENTS
  nsExec::Exec '"$INSTDIR\pocketkin.exe" ${ARGUMENTS}'
  Pop $0
!macroend

; Adds (+) or removes (-) our folder. NSIS cannot hold a long PATH whole, so one is left alone.
!macro change_path SIGN
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x10000006, p 0, p 0, *i 0 r1) i .r0'
  ; 2 means that there is none yet. The size in $1 is in bytes, two to a character.
  ${If} $0 = 0
  ${AndIf} $1 < 1400
  ${OrIf} $0 = 2
    ReadRegStr $0 HKCU Environment Path
    ${WordAdd} $0 ";" "${SIGN}$INSTDIR" $0
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${EndIf}
!macroend

Section
  !insertmacro pocketkin status
  StrCpy $R0 $0
  ; Windows cannot replace a program while it runs.
  !insertmacro pocketkin stop
  SetOutPath $INSTDIR
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pocketkin.lnk" "$INSTDIR\pocketkin-window.exe" "" "$INSTDIR\pocketkin.ico"
  !insertmacro change_path +
  WriteRegStr HKCU "${UNINSTALL}" DisplayName Pocketkin
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\pocketkin.ico"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  ${If} $R0 == 0
    Exec '"$INSTDIR\pocketkin-tray.exe"'
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro pocketkin "autostart off"
  !insertmacro pocketkin stop
  !insertmacro change_path -
  Delete "$SMPROGRAMS\Pocketkin.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
  DeleteRegKey HKCU "Software\Classes\AppUserModelId\Pocketkin"
  ; By name, in case it was installed into a folder that holds other things.
  Delete "$INSTDIR\pocketkin*.exe"
  Delete "$INSTDIR\pocketkin.ico"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\LICENSE-*"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\docs"
  RMDir $INSTDIR
SectionEnd
