#include "widgets/pages/modes/modes_page.h"

#include "core/figures/mode_figures.h"
#include "core/modes/limits.h"
#include "core/study/recipe_file.h"
#include "core/study/survey/zone_members.h"
#include "core/tables/survey_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// Steps through 1, 3, 10, 30, …, since α acts by its order of magnitude.
class AlphaBox : public QSpinBox {
    void stepBy(int steps) override {
        const int halfDecades = std::max(0, qRound(2 * std::log10(value())) + steps);
        setValue(static_cast<int>(std::min(largestAlpha, (halfDecades % 2 == 0 ? 1 : 3) *
                                                             std::pow(10, std::floor(halfDecades / 2.0)))));
    }
};

} // namespace

ModesPage::ModesPage(Workspace& workspace)
    : Page(workspace),
      m_method(new EnumBox<Decomposition>),
      m_count(new QSpinBox),
      m_alpha(new AlphaBox),
      m_modes(new FigureFrame(workspace)),
      m_spectrum(new FigureFrame(workspace)),
      m_table(new TableFrame(workspace)) {
    addSettings();
    m_previous = addStepper(Qt::LeftArrow, Qt::Key_Left, -1, tr("The previous mode (left arrow key)"));
    m_next = addStepper(Qt::RightArrow, Qt::Key_Right, 1, tr("The next mode (right arrow key)"));
    m_next->setObjectName("nextMode");
    addButton(
        new QPushButton(tr("Use in a model")),
        tr("Give these settings to the recipe on the Models page. A causal model takes each day's modes "
           "from earlier days alone, so its modes differ a little from these."),
        [this] { useInRecipe(); });

    m_modes->setObjectName("modes");
    m_spectrum->setObjectName("spectrum");
    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->addWidget(m_modes, 0, 0, 2, 1);
    grid->addWidget(m_table, 0, 1);
    grid->addWidget(m_spectrum, 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 3);
    setBody(body);

    connect(m_table, &TableFrame::rowChosen, this, &ModesPage::showStep);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_survey.reset(); });
}

void ModesPage::addSettings() {
    const ModeOptions standard;
    m_method->setObjectName("modeMethod");
    m_method->removeItem(m_method->findData(static_cast<int>(Decomposition::None)));
    m_count->setObjectName("modeCount");
    m_count->setRange(1, mostModes);
    m_count->setValue(standard.count);
    m_alpha->setObjectName("alpha");
    m_alpha->setRange(1, static_cast<int>(largestAlpha));
    m_alpha->setValue(static_cast<int>(standard.alpha));
    m_alpha->setGroupSeparatorShown(true);
    addControl(
        tr("Method"), m_method,
        tr("SMVMD takes narrow bands that the zone has in common. MEMD sifts the zone together, and EMD "
           "each point alone."));
    addControl(tr("Modes"), m_count, tr("The most modes to take."));
    addControl(
        tr("α"), m_alpha,
        tr("How narrow SMVMD's modes are. At 1,000 every period above about 45 days lands in mode 1. Near "
           "1,000,000 the annual, half-annual and lasting movements part."));
    connect(m_method, &QComboBox::currentIndexChanged, this, &Page::invalidate);
    connect(m_count, &QSpinBox::valueChanged, this, &Page::invalidate);
    connect(m_alpha, &QSpinBox::valueChanged, this, &Page::invalidate);
}

QToolButton* ModesPage::addStepper(Qt::ArrowType arrow, Qt::Key key, int by, const QString& tip) {
    auto* button = new QToolButton;
    button->setArrowType(arrow);
    button->setAccessibleName(tip);
    button->setShortcut(key);
    addControl({}, button, tip);
    connect(button, &QToolButton::clicked, this, [this, by] { showStep(m_step + by); });
    return button;
}

ModeOptions ModesPage::options() const {
    return {m_method->value(), m_count->value(), static_cast<double>(m_alpha->value())};
}

void ModesPage::refresh() {
    m_alpha->setEnabled(m_method->value() == Decomposition::Smvmd);
    std::vector<std::string> neighbours;
    messages().clear();
    if (const Zones* zones = workspace().project().zonesOf(workspace().family())) {
        neighbours = zoneMates(workspace().record(), *zones, *workspace().point());
    } else {
        messages().say(Severity::Note, tr("There are no zones yet, so the point is decomposed alone."));
        messages().offer(tr("Go to Zones"), [this] { emit workspace().pageRequested("zones"); });
    }
    workspace().jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& why) { showEmpty(translated(why)); }},
        [project = workspace().snapshot(), point = workspace().selection().point(), neighbours,
         chosen = options()](const Progress& progress) {
            return Shared(
                surveyModes(project->record, project->record.point(point), neighbours, chosen, progress));
        },
        [this](const Shared<ModeSurvey>& survey) {
            m_survey = survey;
            m_table->setTable(modesTable(*survey));
            showStep(m_step);
        });
}

void ModesPage::showStep(int step) {
    if (!m_survey) {
        return;
    }
    const ModeSurvey& survey = **m_survey;
    const int last = static_cast<int>(survey.parts.size());
    m_step = std::clamp(step, 0, last);
    m_previous->setEnabled(m_step > 0);
    m_next->setEnabled(m_step < last);
    m_table->selectRow(m_step);
    m_modes->setFigure(m_step == 0 ? modesFigure(survey) : oneModeFigure(survey, m_step - 1));
    m_spectrum->setFigure(m_step == 0 ? spectrumFigure(survey) : oneSpectrumFigure(survey, m_step - 1));
}

void ModesPage::useInRecipe() {
    RunRequest draft = workspace().selection().draft();
    if (draft.recipe.decomposition.method == Decomposition::None) {
        draft.recipe = builtInRecipe("m0");
    }
    draft.recipe.decomposition = options();
    draft.recipe.keep.clear();
    workspace().selection().setDraft(std::move(draft));
    emit workspace().pageRequested("models");
}

} // namespace plumbline
