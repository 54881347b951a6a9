# Each page has a folder.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "\\.")
plumbline_library(GUI USES core_import widgets_common widgets_report FOLDERS ${folders})
