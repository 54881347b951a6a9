#pragma once

#include "core/study/recipe_fields.h"
#include "widgets/state/workspace.h"

#include <QScrollArea>

class QFormLayout;

namespace plumbline {

/// A control for each slot of the draft run's recipe, its regressor's settings, and how it is evaluated.
class RecipeEditor : public QScrollArea {
    Q_OBJECT

public:
    explicit RecipeEditor(Workspace& workspace, QWidget* parent = nullptr);

private:
    void addEvaluation();
    void addStage(RecipeSlot::Stage stage, const QString& heading);
    void addRow(const std::string& name, const QString& label, const QString& tip, QWidget* control);
    void addSetting(const Parameter& parameter);

    void change(const std::function<void(RunRequest&)>& edit);
    void showDraft();

    Workspace& m_workspace;
    QFormLayout* m_form;
    /// The rows of the present regressor's settings lie from here to the end of the form.
    int m_firstSetting = 0;
    std::string m_settingsOf;
    std::vector<std::function<void(const RunRequest&)>> m_rowViews;
    std::vector<std::function<void(const Recipe&)>> m_settingViews;
};

} // namespace plumbline
