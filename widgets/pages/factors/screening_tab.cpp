#include "widgets/pages/factors/screening_tab.h"

#include "core/base/packing.h"
#include "core/figures/screening_figures.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/tables/survey_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/pages/factors/factor_list.h"

#include <QtWidgets>

namespace plumbline {
namespace {

std::vector<std::string> factorNames(std::span<const Factor> factors) {
    std::vector<std::string> names(factors.size());
    std::ranges::transform(factors, names.begin(), &Factor::name);
    return names;
}

/// The counts at which both errors have come in so far.
CountCurve countCurveSoFar(const std::vector<LiveCurve>& curves) {
    const auto training = std::ranges::find(curves, Curve::CountTraining, &LiveCurve::curve);
    const auto validation = std::ranges::find(curves, Curve::CountValidation, &LiveCurve::curve);
    CountCurve curve;
    for (std::size_t i = 0; training != curves.end() && validation != curves.end() && i < training->x.size();
         ++i) {
        if (const auto same = std::ranges::find(validation->x, training->x[i]); same != validation->x.end()) {
            curve.counts.push_back(qRound(training->x[i]));
            curve.trainingRmse.push_back(training->y[i]);
            curve.validationRmse.push_back(validation->y[same - validation->x.begin()]);
        }
    }
    return curve;
}

} // namespace

Recipe screenedRecipe(Workspace& workspace) {
    Recipe recipe = workspace.selection().draft().recipe;
    recipe.keep.clear();
    return recipe.screening != Screening::None
               ? recipe
               : builtInRecipe(workspace.record().damType == DamType::Gravity ? "mimo-pso-lssvm" : "m0");
}

ScreeningTab::ScreeningTab(Workspace& workspace)
    : m_workspace(workspace),
      m_mode(new QComboBox),
      m_list(new FactorList),
      m_status(noteLabel()),
      m_keep(new QPushButton(tr("Keep ticked"))),
      m_release(new QPushButton(tr("Let the curve decide"))),
      m_ranking(new FigureFrame(workspace)),
      m_curve(new FigureFrame(workspace)),
      m_liveTimer(new QTimer(this)) {
    arrange();
    m_liveTimer->setInterval(200);
    connect(m_liveTimer, &QTimer::timeout, this, &ScreeningTab::showLiveCurve);
    connect(m_mode, &QComboBox::activated, this, &ScreeningTab::showMode);
    connect(m_list, &QTreeWidget::itemChanged, this, &ScreeningTab::showChoice);
    connect(m_keep, &QPushButton::clicked, this, [this] { keep(m_list->ticked()); });
    connect(m_release, &QPushButton::clicked, this, [this] { keep({}); });
    connect(&m_curve->view(), &FigureView::clicked, this, [this](int, double x) { tickFirst(qRound(x)); });
    connect(&m_ranking->view(), &FigureView::clicked, this,
            [this](int, double x) { tickFirst(qRound(x) + 1); });
    connect(&workspace.document(), &Document::replaced, this, [this] { m_subject = {}; });
}

void ScreeningTab::arrange() {
    m_mode->setObjectName("screenedMode");
    m_list->setObjectName("factors");
    m_keep->setObjectName("keepFactors");
    m_ranking->setObjectName("ranking");
    m_curve->setObjectName("countCurve");
    m_keep->setToolTip(tr("Put the ticked factors into the recipe on the Models page, for this point."));
    m_release->setToolTip(
        tr("Forget the kept factors: training takes the count with the lowest validation error."));

    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 52);
    auto* choice = new QGridLayout(side);
    choice->setContentsMargins({});
    choice->addWidget(m_mode, 0, 0, 1, 2);
    choice->addWidget(m_list, 1, 0, 1, 2);
    choice->addWidget(m_status, 2, 0, 1, 2);
    choice->addWidget(m_keep, 3, 0);
    choice->addWidget(m_release, 3, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->addWidget(side, 0, 0, 2, 1);
    grid->addWidget(m_ranking, 0, 1);
    grid->addWidget(m_curve, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(1, 1);
}

ScreeningTab::Subject ScreeningTab::currentSubject() const {
    Subject subject{m_workspace.record(), m_workspace.selection().draft(), m_workspace.selection().point()};
    RunRequest& request = subject.request;
    request.recipe = screenedRecipe(m_workspace);
    request.zoning = m_workspace.project().zoning;
    if (!request.recipe.joint || !std::ranges::contains(request.targets, subject.point)) {
        request.targets = {subject.point};
    }
    subject.key = fingerprintOf(request, subject.point);
    return subject;
}

void ScreeningTab::refresh() {
    Subject subject = currentSubject();
    if (subject.key != m_subject.key || subject.record != m_subject.record) {
        m_subject = std::move(subject);
        clear(tr("Ranking the factors…"));
        startScreening(false);
    } else if (!m_modes.empty()) {
        showChoice();
    }
}

void ScreeningTab::startScreening(bool withCurves) {
    m_workspace.jobs().cancel(m_job);
    m_job = m_workspace.jobs().submit(
        {.title = Message::tr("Count curves of %1").arg(m_subject.point),
         .lane = withCurves ? Lane::Long : Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { clear(translated(failure)); }},
        [subject = m_subject, withCurves, cache = m_workspace.cache()](const Progress& progress) {
            return plumbline::screen(subject.record, subject.request,
                                     withCurves ? CountCurves::Compute : CountCurves::Skip, *cache, progress);
        },
        [this](const std::vector<GroupFit>& groups) { accept(groups); });
    if (withCurves) {
        m_curve->showEmpty(tr("Fitting…"));
        m_liveTimer->start();
    }
}

void ScreeningTab::clear(const QString& why) {
    m_modes.clear();
    m_liveTimer->stop();
    m_list->clear();
    m_status->clear();
    for (QWidget* control : std::initializer_list<QWidget*>{m_mode, m_keep, m_release}) {
        control->setEnabled(false);
    }
    m_ranking->showEmpty(why);
    m_curve->showEmpty({});
}

void ScreeningTab::accept(const std::vector<GroupFit>& groups) {
    m_liveTimer->stop();
    const auto group = std::ranges::find_if(groups, [this](const GroupFit& one) {
        return std::ranges::contains(one.inputs.targets, m_subject.point, &InputSeries::name);
    });
    m_modes = group->modes;
    const int mode = m_mode->currentIndex();
    m_mode->clear();
    for (std::size_t i = 0; i < m_modes.size(); ++i) {
        m_mode->addItem(translated(rankingSubject(m_subject.point, i, group->inputs.modes)));
    }
    m_mode->setCurrentIndex(std::clamp(mode, 0, m_mode->count() - 1));
    m_mode->setEnabled(m_modes.size() > 1);
    showMode();
}

const ModeFit& ScreeningTab::shownMode() const {
    return m_modes.at(m_mode->currentIndex());
}

const FactorRanking& ScreeningTab::shownRanking() const {
    return *std::ranges::find(shownMode().rankings, m_subject.point, &FactorRanking::point);
}

std::vector<std::string> ScreeningTab::keptFactors() const {
    const RunRequest& draft = m_workspace.selection().draft();
    const bool applies =
        draft.targets == m_subject.request.targets && m_mode->currentIndex() < std::ssize(draft.recipe.keep);
    return applies ? draft.recipe.keep[m_mode->currentIndex()] : std::vector<std::string>{};
}

void ScreeningTab::showMode() {
    const Screening method = m_subject.request.recipe.screening;
    const std::vector<std::string> kept = keptFactors();
    m_list->setRanking(shownRanking());
    m_list->tickOnly(kept.empty() ? factorNames(shownMode().factors) : kept);
    m_ranking->setFigure(
        {.title = Message::tr("%1 ranking: %2").arg(labelOf(method)).arg(verbatim(m_mode->currentText())),
         .panels = {rankingPanel(shownRanking(), method)},
         .published = m_subject.request.protocol == Protocol::Published});
    showChoice();
}

void ScreeningTab::showChoice() {
    const std::vector<std::string> ticked = m_list->ticked();
    const std::vector<std::string> kept = keptFactors();
    const bool isKept = !kept.empty() && std::ranges::is_permutation(ticked, kept);
    const bool isChosen = !shownRanking().curve.counts.empty() &&
                          std::ranges::is_permutation(ticked, factorNames(shownMode().factors));
    QString status = tr("Ticked: %1. Click a figure, or tick by hand.");
    if (isKept) {
        status = tr("Ticked: %1, which the recipe keeps.");
    } else if (isChosen) {
        status = shownMode().rankings.size() > 1 ? tr("Ticked: %1, the union of the group's best sets.")
                                                 : tr("Ticked: %1, where the curve is lowest.");
    }
    m_status->setText(status.arg(ticked.size()));
    m_keep->setEnabled(!ticked.empty() && !isKept);
    m_release->setEnabled(!kept.empty());
    showCurve();
}

void ScreeningTab::showCurve() {
    const FactorRanking& ranking = shownRanking();
    if (m_liveTimer->isActive()) {
        return;
    }
    if (ranking.curve.counts.empty()) {
        m_curve->showEmpty(
            tr("How many factors are worth keeping? The count curve fits the recipe's model on the "
               "first 1, 2, … of them."),
            tr("Compute the count curve"), [this] { startScreening(true); });
        return;
    }
    Panel panel = countCurvePanel(ranking.curve, m_subject.record.point(m_subject.point).unit);
    const std::vector<std::string> ticked = m_list->ticked();
    if (!ticked.empty() && std::ssize(ticked) != ranking.curve.best &&
        ticked == factorNames(std::span(ranking.factors).first(ticked.size()))) {
        panel.guides.push_back({.x = ticked.size(), .label = Message::tr("Ticked"), .stroke = Stroke::Solid});
    }
    m_curve->setFigure({.title = Message::tr("Count curve: %1").arg(verbatim(m_mode->currentText())),
                        .panels = {panel},
                        .published = m_subject.request.protocol == Protocol::Published});
}

void ScreeningTab::showLiveCurve() {
    if (m_job->cancelled()) {
        m_liveTimer->stop();
        showCurve();
        return;
    }
    const std::vector<LiveCurve> curves = m_job->curves();
    if (CountCurve curve = countCurveSoFar(curves); !curve.counts.empty()) {
        curve.judgedOn = judgedPeriod(m_subject.request.protocol);
        Panel panel = countCurvePanel(curve, m_subject.record.point(m_subject.point).unit);
        panel.x.from = 0.5;
        panel.x.to = m_list->topLevelItemCount() + 0.5;
        m_curve->setFigure(
            {.title = Message::tr("Count curve so far: %1").arg(curves.front().subject), .panels = {panel}});
    }
}

void ScreeningTab::tickFirst(int count) {
    const std::span factors(shownRanking().factors);
    m_list->tickOnly(factorNames(factors.first(std::clamp<Index>(count, 1, std::ssize(factors)))));
    showChoice();
}

void ScreeningTab::keep(std::vector<std::string> names) {
    RunRequest draft = m_workspace.selection().draft();
    auto kept = draft.targets == m_subject.request.targets ? draft.recipe.keep : decltype(Recipe::keep){};
    kept.resize(m_modes.size());
    kept[m_mode->currentIndex()] = std::move(names);
    draft.targets = m_subject.request.targets;
    draft.recipe = m_subject.request.recipe;
    if (!std::ranges::all_of(kept, &std::vector<std::string>::empty)) {
        draft.recipe.keep = std::move(kept);
    }
    m_workspace.selection().setDraft(std::move(draft));
    showMode();
}

} // namespace plumbline
