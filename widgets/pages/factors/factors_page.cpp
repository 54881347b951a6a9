#include "widgets/pages/factors/factors_page.h"

#include "core/figures/load_figures.h"
#include "core/study/recipe_file.h"
#include "widgets/common/figure_frame.h"
#include "widgets/pages/factors/lag_tab.h"
#include "widgets/pages/factors/screening_tab.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {

FactorsPage::FactorsPage(Workspace& workspace)
    : Page(workspace),
      m_recipes(new QComboBox),
      m_tabs(pageTabs()),
      m_screening(new ScreeningTab(workspace)),
      m_lags(new LagTab(workspace)),
      m_shares(new FigureFrame(workspace)),
      m_shareMap(new FigureFrame(workspace)),
      m_mappedLoad(new QComboBox) {
    m_recipes->setObjectName("screenedRecipe");
    for (const Recipe& recipe : builtInRecipes()) {
        if (recipe.screening != Screening::None) {
            const QString name = QString::fromStdString(recipe.name);
            m_recipes->addItem(tr("%1 – %2").arg(name, translated(labelOf(recipe.screening))), name);
            m_recipes->setItemData(m_recipes->count() - 1, translated(recipe.description), Qt::ToolTipRole);
        }
    }
    addControl(
        tr("Recipe"), m_recipes,
        tr("The recipe whose factors are ranked. Choosing one here also chooses it on the Models page."));
    addButton(new QPushButton(tr("Compare HST, HTAT and HTHT")),
              tr("Train PSO-LSSVM on each of the three factor sets for all points of this kind, as the "
                 "gravity-dam paper does, and compare the runs."),
              [this] { compareFactorSets(); })
        ->setObjectName("compareFactorSets");

    m_tabs->addTab(m_screening, tr("Ranking"));
    m_tabs->addTab(m_lags, tr("Temperature lag"));
    m_tabs->addTab(makeImportanceTab(), tr("Importance"));
    setBody(m_tabs);

    connect(m_recipes, &QComboBox::activated, this, &FactorsPage::chooseRecipe);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Page::invalidate);
    connect(&workspace.selection(), &Selection::draftChanged, this, &Page::invalidate);
}

QWidget* FactorsPage::makeImportanceTab() {
    m_shares->setObjectName("shares");
    m_shareMap->setObjectName("shareMap");
    for (const FactorKind load : loadKinds) {
        m_mappedLoad->addItem(translated(labelOf(load)));
    }
    connect(m_mappedLoad, &QComboBox::activated, this, &FactorsPage::showImportance);

    auto* side = new QVBoxLayout;
    side->addWidget(headingLabel(tr("On the map")));
    side->addWidget(m_mappedLoad);
    side->addStretch();
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->addWidget(m_shares, 0, 0, 1, 2);
    grid->addWidget(m_shareMap, 1, 0);
    grid->addLayout(side, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(1, 5);
    return tab;
}

void FactorsPage::refresh() {
    showRecipes();
    if (m_tabs->currentWidget() == m_screening) {
        m_screening->refresh();
    } else if (m_tabs->currentWidget() == m_lags) {
        m_lags->showLagsOf(requestForKind());
    } else {
        showImportance();
    }
}

RunRequest FactorsPage::requestForKind() const {
    RunRequest request = workspace().selection().draft();
    request.targets = workspace().record().pointNames(workspace().family());
    request.leaveOutUnfit = true;
    return request;
}

void FactorsPage::showRecipes() {
    const QString name = QString::fromStdString(runNameOf(screenedRecipe(workspace())));
    m_recipes->setPlaceholderText(name);
    m_recipes->setCurrentIndex(m_recipes->findData(name));
}

void FactorsPage::chooseRecipe(int index) {
    RunRequest draft = workspace().selection().draft();
    draft.recipe = builtInRecipe(m_recipes->itemData(index).toString().toStdString());
    workspace().selection().setDraft(std::move(draft));
}

void FactorsPage::showImportance() {
    const Shared<Project> project = workspace().snapshot();
    const auto find = [project, request = requestForKind(),
                       cache = workspace().cache()](const Progress& progress) {
        return findImportance(project->record, request, *cache, progress);
    };
    m_shares->compute([find](const Progress& progress) { return importanceFigure(find(progress)); });
    m_shareMap->compute([project, find, family = workspace().family(),
                         load = loadKinds.at(m_mappedLoad->currentIndex())](const Progress& progress) {
        return importanceMap(project->record, family, find(progress), load);
    });
}

void FactorsPage::compareFactorSets() {
    Selection& selection = workspace().selection();
    selection.setTickedRuns({});
    const auto tick = [&selection](const std::string& id) {
        std::vector<std::string> ticked = selection.tickedRuns();
        ticked.push_back(id);
        selection.setTickedRuns(ticked);
    };
    RunRequest request = requestForKind();
    request.recipe = builtInRecipe("pso-lssvm");
    request.recipe.screening = Screening::None;
    for (const FactorSet set : {FactorSet::Hst, FactorSet::Htat, FactorSet::Htht}) {
        request.recipe.factors = set;
        queueTraining(workspace(), request,
                      {.name = "pso-lssvm " + nameOf(set), .stored = tick, .owner = this});
    }
    emit workspace().pageRequested("compare");
}

} // namespace plumbline
