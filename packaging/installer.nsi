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
!define MUI_WELCOMEPAGE_TEXT $(welcome)
!define MUI_FINISHPAGE_TEXT $(finished)
!define MUI_FINISHPAGE_RUN "$INSTDIR\pocketkin-window.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(removing)
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; It takes the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE SimpChinese

LangString welcome ${LANG_ENGLISH} "Pocketkin is a virtual pet that lives on your desktop.$\n$\nThis installs it for you alone. If you have a pet already, it is saved first and brought back."
LangString welcome ${LANG_SPANISHINTERNATIONAL} "Pocketkin es una mascota virtual que vive en tu escritorio.$\n$\nSe instala solo para ti. Si ya tienes una mascota, primero se guarda y luego vuelve."
LangString welcome ${LANG_SIMPCHINESE} "Pocketkin 是一只住在你桌面上的小宠物。$\n$\n只为当前用户安装。如果你已经有宠物，会先存档，装好后再接它回来。"
LangString finished ${LANG_ENGLISH} "Open Pocketkin to meet your pet. Its icon is beside the clock, perhaps behind the little arrow."
LangString finished ${LANG_SPANISHINTERNATIONAL} "Abre Pocketkin para conocer a tu mascota. Su icono está junto al reloj, quizá tras la flechita."
LangString finished ${LANG_SIMPCHINESE} "打开 Pocketkin，见见你的宠物吧。它的图标在时钟旁边，也可能藏在小箭头里。"
LangString removing ${LANG_ENGLISH} "This removes the programs. Your pet stays in $LOCALAPPDATA\pocketkin."
LangString removing ${LANG_SPANISHINTERNATIONAL} "Se quitarán los programas. Tu mascota se queda en $LOCALAPPDATA\pocketkin."
LangString removing ${LANG_SIMPCHINESE} "将移除程序。你的宠物仍保存在 $LOCALAPPDATA\pocketkin。"
LangString disconnect ${LANG_ENGLISH} "Disconnect your coding agents too? This takes Pocketkin's hooks out of their settings."
LangString disconnect ${LANG_SPANISHINTERNATIONAL} "¿Desconectar también tus agentes de programación? Se quitarán los hooks de Pocketkin de sus ajustes."
LangString disconnect ${LANG_SIMPCHINESE} "同时断开编程智能体吗？这会从它们的设置中移除 Pocketkin 的钩子。"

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
  WriteRegStr HKCU "${UNINSTALL}" Publisher Pocketkin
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
  !insertmacro pocketkin "agents any"
  ${If} $0 == 0
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION $(disconnect) /SD IDYES IDYES`
    !insertmacro pocketkin "agents disconnect --all"
  ${EndIf}
  !insertmacro pocketkin "autostart off"
  !insertmacro pocketkin stop
  !insertmacro change_path -
  Delete "$SMPROGRAMS\Pocketkin.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
  DeleteRegKey HKCU "Software\Classes\AppUserModelId\Pocketkin"
  ; By name, in case it was installed into a folder that holds other things.
  Delete "$INSTDIR\pocketkin*.exe"
  Delete "$INSTDIR\CHANGELOG.md"
  Delete "$INSTDIR\pocketkin.ico"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\LICENSE-*"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\docs"
  RMDir $INSTDIR
SectionEnd
