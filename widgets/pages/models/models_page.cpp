#include "widgets/pages/models/models_page.h"

#include "core/study/recipe_file.h"
#include "widgets/common/controls.h"
#include "widgets/pages/models/equation_tab.h"
#include "widgets/pages/models/live_tab.h"
#include "widgets/pages/models/periods_tab.h"
#include "widgets/pages/models/recipe_editor.h"
#include "widgets/pages/models/run_view.h"
#include "widgets/pages/models/target_box.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// Lists the recipes with their descriptions, but shows the chosen one by its name alone.
class RecipeBox : public QComboBox {
protected:
    void initStyleOption(QStyleOptionComboBox* option) const override {
        QComboBox::initStyleOption(option);
        option->currentText = currentIndex() < 0 ? placeholderText() : currentData().toString();
    }
};

} // namespace

ModelsPage::ModelsPage(Workspace& workspace)
    : Page(workspace),
      m_recipes(new RecipeBox),
      m_targets(new TargetBox(workspace)),
      m_tabs(pageTabs()),
      m_runView(new RunView(workspace)),
      m_periods(new PeriodsTab(workspace)),
      m_live(new LiveTab(workspace)) {
    m_recipes->setObjectName("recipe");
    for (const Recipe& recipe : builtInRecipes()) {
        m_recipes->addItem(
            tr("%1 – %2").arg(QString::fromStdString(recipe.name), translated(recipe.description)),
            QString::fromStdString(recipe.name));
    }
    m_recipes->view()->setMinimumWidth(m_recipes->sizeHint().width());
    m_recipes->setMaxVisibleItems(m_recipes->count());
    m_recipes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_recipes->setMinimumContentsLength(16);
    m_targets->setObjectName("targets");
    addControl(tr("Recipe"), m_recipes, tr("A model to start from. Every part of it can be changed below."));
    addControl(tr("Points"), m_targets, tr("The points to model. They share one test period."));
    addButton(primaryButton(tr("Train")), tr("Train in the background. You can go on working meanwhile."),
              [this] { train(); })
        ->setObjectName("train");

    auto* editor = new RecipeEditor(workspace);
    editor->setFixedWidth(fontMetrics().averageCharWidth() * 45);
    m_tabs->addTab(m_runView, tr("Results"));
    m_tabs->addTab(new EquationTab(workspace), tr("Equation"));
    m_tabs->addTab(m_periods, tr("Periods"));
    m_tabs->addTab(m_live, tr("Live curves"));
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(editor);
    row->addWidget(m_tabs, 1);
    setBody(body);

    connect(m_recipes, &QComboBox::activated, this, &ModelsPage::chooseRecipe);
    connect(m_runView, &RunView::trainingWanted, this, &ModelsPage::train);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Page::invalidate);
    connect(&workspace.selection(), &Selection::draftChanged, this, &Page::invalidate);
}

void ModelsPage::refresh() {
    const Recipe& recipe = workspace().selection().draft().recipe;
    const QString name = QString::fromStdString(runNameOf(recipe));
    m_recipes->setPlaceholderText(name);
    m_recipes->setCurrentIndex(m_recipes->findData(name));
    m_targets->refresh();
    if (m_tabs->currentWidget() == m_periods) {
        m_periods->showPeriodsOf(preparedRequest());
    } else {
        m_runView->refresh();
    }
}

void ModelsPage::chooseRecipe(int index) {
    RunRequest draft = workspace().selection().draft();
    draft.recipe = builtInRecipes().at(index);
    workspace().selection().setDraft(std::move(draft));
}

RunRequest ModelsPage::preparedRequest() const {
    RunRequest request = workspace().selection().draft();
    if (request.targets.empty()) {
        request.targets = {workspace().selection().point()};
    }
    request.leaveOutUnfit =
        request.targets.size() > 1 && request.targets.size() == workspace().record().points.size();
    return request;
}

void ModelsPage::train() {
    const auto showResult = [this](const std::string& id) {
        Selection& selection = workspace().selection();
        selection.setCurrentRun(id);
        const Run& run = *workspace().project().run(id).run;
        if (isVisible() && !run.resultOf(selection.point())) {
            selection.setPoint(run.request.targets.front());
        }
        m_tabs->setCurrentWidget(m_runView);
    };
    const Recipe& recipe = workspace().selection().draft().recipe;
    if (recipe.tuner != Tuner::None || recipe.screening != Screening::None) {
        m_tabs->setCurrentWidget(m_live);
    }
    queueTraining(workspace(), preparedRequest(), {.stored = showResult, .owner = this});
}

} // namespace plumbline
