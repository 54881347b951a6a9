#pragma once

#include "core/base/enum_names.h"
#include "widgets/state/text.h"

#include <QComboBox>

class QLabel;
class QPushButton;
class QTableView;
class QTabWidget;

/// Small pieces that give every page the same look.
namespace plumbline {

/// A label that wraps, and never reads its text as HTML.
QLabel* plainLabel(const QString& text = {});
/// The same in a quieter colour, for hints and notes.
QLabel* noteLabel(const QString& text = {});
/// A bold line above a group of settings.
QLabel* headingLabel(const QString& text);
/// The one button of a page that does its main job.
QPushButton* primaryButton(const QString& text);
QTabWidget* pageTabs();
/// Dense rows, with neither grid nor row numbers.
void dressTable(QTableView& view);
/// A tooltip that shows a user's text as it is.
QString plainToolTip(const QString& text);

/// A choice among the values of a named enumeration.
template <NamedEnum Enum>
class EnumBox : public QComboBox {
public:
    explicit EnumBox(QWidget* parent = nullptr) : QComboBox(parent) {
        for (const auto& entry : enumNames<Enum>()) {
            addItem(translated(entry.label), static_cast<int>(entry.value));
        }
    }

    Enum value() const { return static_cast<Enum>(currentData().toInt()); }
    /// Emits no activated(), so connect to that signal to hear the user alone.
    void setValue(Enum value) { setCurrentIndex(findData(static_cast<int>(value))); }
};

/// Asks where to save, starting in the folder last used. Each filter reads like "PDF (*.pdf)", and a name
/// without an ending gets the chosen filter's. Nothing if the user cancels.
std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title,
                                                    const QString& suggestedName, const QStringList& filters);
/// The folder in which file dialogs start.
QString lastFolder();
void rememberFolderOf(const QString& file);

} // namespace plumbline
