#pragma once

#include <QDialog>

#include <functional>
#include <optional>

class QFormLayout;
class QLineEdit;

namespace plumbline {

class MessageBar;
class Workspace;
struct Project;

/// Asks for a few values. It deletes itself once closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation);

    /// With an empty label the field takes the whole width.
    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }
    MessageBar& messages() const { return *m_messages; }

    /// Shows the dialog and returns at once. An Error from `apply` is shown in place, and the dialog stays.
    void ask(const QString& button, std::function<void()> apply);
    /// The same for an edit that is made on a worker. `prepare` reads the fields, and returns the change.
    void askToEdit(const QString& button, Workspace& workspace, const QString& label,
                   std::function<std::function<void(Project&)>()> prepare, std::function<void()> done = {});

private:
    /// Adds the buttons, and opens the dialog.
    void offer(const QString& button, std::function<void()> pressed);
    void addRow(const QString& label, QWidget* field);

    QFormLayout* m_form;
    MessageBar* m_messages;
};

QLineEdit* numberEdit(std::optional<double> number, const QString& placeholder = {});
/// Nothing if the field is empty. Throws Error if it holds no number.
std::optional<double> numberIn(const QLineEdit& edit);

} // namespace plumbline
