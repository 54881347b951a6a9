# Installs for the present user, so it needs no administrator. ./build defines VERSION, STAGE, ICON, OUTPUT and
# REMOVALS, a list of the installed files: whatever else the user keeps in the folder stays.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plumbline"

Name "Plumbline"
BrandingText "Plumbline ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Plumbline"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\plumbline.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString project ${LANG_ENGLISH} "Plumbline project"
LangString project ${LANG_SIMPCHINESE} "Plumbline 项目"

!macro announce_file_types
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" # SHCNE_ASSOCCHANGED
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" # Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Plumbline.lnk" "$INSTDIR\plumbline.exe"

    WriteRegStr HKCU "${CLASSES}\.plumb" "" Plumbline.Project
    WriteRegStr HKCU "${CLASSES}\Plumbline.Project" "" "$(project)"
    WriteRegStr HKCU "${CLASSES}\Plumbline.Project\DefaultIcon" "" "$INSTDIR\plumbline.exe,0"
    WriteRegStr HKCU "${CLASSES}\Plumbline.Project\shell\open\command" "" '"$INSTDIR\plumbline.exe" "%1"'
    !insertmacro announce_file_types

    WriteRegStr HKCU "${ENTRY}" DisplayName Plumbline
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\plumbline.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Plumbline developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Plumbline.lnk"
    DeleteRegKey HKCU "${CLASSES}\.plumb"
    DeleteRegKey HKCU "${CLASSES}\Plumbline.Project"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro announce_file_types
SectionEnd
