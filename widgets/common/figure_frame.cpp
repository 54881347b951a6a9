#include "widgets/common/figure_frame.h"

#include "core/figures/figure_values.h"
#include "core/figures/kept_figures.h"
#include "widgets/common/compose_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/export_dialog.h"
#include "widgets/common/table_frame.h"
#include "widgets/drawing/figure_export.h"
#include "widgets/drawing/figure_view.h"

#include <QtWidgets>

namespace plumbline {
namespace {

Figure compacted(Figure figure) {
    figure.title = {};
    // A figure that never had axes is a schematic, and must go on saying so.
    if (!figure.panels.empty() && figure.panels.front().x.scale != Scale::Hidden) {
        figure.notes.clear();
    }
    for (Panel& panel : figure.panels) {
        panel.x.scale = Scale::Hidden;
        panel.y.scale = Scale::Hidden;
    }
    return figure;
}

} // namespace

FigureFrame::FigureFrame(Workspace& workspace, QWidget* parent)
    : QFrame(parent),
      m_workspace(workspace),
      m_view(new FigureView),
      m_empty(new EmptyState),
      m_stack(new QStackedLayout(this)),
      m_menuButton(new QToolButton(this)),
      m_unzoom(new QToolButton(this)),
      m_progressTimer(new QTimer(this)) {
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_view);
    addMenu();

    Selection& selection = workspace.selection();
    m_view->setDays(selection.window());
    m_view->setSelectedPoint(selection.point());
    connect(&selection, &Selection::windowChanged, this, [this, &selection] {
        m_view->setDays(selection.window());
        updateButtons();
    });
    connect(&selection, &Selection::pointChanged, this,
            [this, &selection] { m_view->setSelectedPoint(selection.point()); });
    connect(m_view, &FigureView::daysChanged, &selection, &Selection::setWindow);
    connect(m_view, &FigureView::pointClicked, &selection, &Selection::setPoint);
    connect(&workspace.document(), &Document::replaced, this, [this] { showEmpty({}); });

    // A quick figure replaces the last one without a flicker. A slow one says that it is on its way.
    m_progressTimer->setInterval(400);
    connect(m_progressTimer, &QTimer::timeout, this, &FigureFrame::showProgress);
}

void FigureFrame::setFigure(Figure figure) {
    m_source = {};
    display(std::move(figure));
}

void FigureFrame::display(Figure figure) {
    stopComputing();
    m_figure = std::move(figure);
    Figure shown = m_compact ? compacted(m_figure) : m_figure;
    if (m_brief) {
        shown.notes.clear();
        shown.legend = LegendPlace::None;
    }
    m_view->setFigure(std::move(shown));
    m_stack->setCurrentWidget(m_view);
    updateButtons();
}

void FigureFrame::compute(Maker make) {
    m_source = {};
    start(std::move(make));
}

void FigureFrame::start(Maker make) {
    stopComputing();
    if (!isVisible()) {
        showEmpty({});
        m_waiting = std::move(make);
        return;
    }
    m_job = m_workspace.jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { showEmpty(translated(failure)); }},
        std::move(make), [this](Figure figure) { display(std::move(figure)); });
    m_progressTimer->start();
}

void FigureFrame::compute(std::string_view kind, std::vector<StoredRun> runs) {
    const Selection& selection = m_workspace.selection();
    m_source = {.kind = std::string(kind), .point = selection.point()};
    std::ranges::transform(runs, std::back_inserter(m_source.runs), &StoredRun::id);
    start([make = figureKind(kind).make, subject = FigureSubject{m_workspace.snapshot(), selection.point(),
                                                                 std::move(runs), selection.window()}](
              const Progress& progress) { return make(subject, progress); });
}

void FigureFrame::showEmpty(const QString& text, const QString& button, std::function<void()> action) {
    stopComputing();
    m_figure = {};
    m_empty->say(text, button, std::move(action));
    m_stack->setCurrentWidget(m_empty);
    updateButtons();
}

void FigureFrame::showEvent(QShowEvent* /*event*/) {
    if (m_waiting) {
        start(std::exchange(m_waiting, {}));
    }
}

void FigureFrame::resizeEvent(QResizeEvent* /*event*/) {
    m_menuButton->move(width() - m_menuButton->width() - 3, 3);
    m_unzoom->adjustSize();
    m_unzoom->move(m_menuButton->x() - m_unzoom->width() - 2, 4);
}

void FigureFrame::addMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Export figure…"), this,
                    [this] { ExportDialog(m_workspace, shownFigure(), keptForm(), this).exec(); });
    menu->addAction(tr("Kept and composed figures…"), this,
                    [this] { (new ComposeDialog(m_workspace, this))->open(); });
    menu->addAction(tr("Export values…"), this, &FigureFrame::exportValues);
    menu->addSeparator();
    menu->addAction(tr("Copy picture"), this, [this] {
        const Figure figure = shownFigure();
        QGuiApplication::clipboard()->setImage(
            figureImage(figure, {.millimetres = {170, naturalHeight(figure, 170)}}));
    });
    menu->addAction(tr("Copy values"), this, [this] { copyTable(valuesOf(shownFigure())); });
    menu->addSeparator();
    menu->addAction(tr("Show everything"), m_view, &FigureView::resetZoom);

    m_menuButton->setObjectName("figureMenu");
    m_menuButton->setText(QStringLiteral("⋯"));
    m_menuButton->setToolTip(
        tr("Export or copy. In the figure, scroll to zoom, drag to pan, and double-click to "
           "show everything."));
    m_menuButton->setAutoRaise(true);
    m_menuButton->setMenu(menu);
    m_menuButton->setPopupMode(QToolButton::InstantPopup);
    m_menuButton->setFixedSize(24, 20);
    m_unzoom->setObjectName("unzoom");
    m_unzoom->setText(tr("Show everything"));
    connect(m_unzoom, &QToolButton::clicked, m_view, &FigureView::resetZoom);
    updateButtons();
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(m_view->mapToGlobal(at)); });
}

void FigureFrame::updateButtons() {
    const bool drawn = m_stack->currentWidget() == m_view;
    m_menuButton->setVisible(drawn);
    m_unzoom->setVisible(drawn && m_view->showsPartOfCalendar());
    m_menuButton->raise();
    m_unzoom->raise();
}

void FigureFrame::stopComputing() {
    m_waiting = {};
    m_progressTimer->stop();
    m_workspace.jobs().cancel(std::exchange(m_job, {}));
}

void FigureFrame::showProgress() {
    const JobStatus status = m_job->status();
    const QString stage = status.stage.empty() ? tr("Computing") : translated(status.stage);
    m_empty->say(tr("%1… %2%").arg(stage, QString::number(qRound(100 * status.share))));
    m_stack->setCurrentWidget(m_empty);
    updateButtons();
}

Figure FigureFrame::shownFigure() const {
    return m_view->showsPartOfCalendar() ? within(m_figure, m_workspace.selection().window()) : m_figure;
}

KeptFigure FigureFrame::keptForm() const {
    KeptFigure kept = m_source;
    kept.name = translated(m_figure.title).toStdString();
    if (const DayRange window = m_workspace.selection().window(); window != DayRange{}) {
        kept.from = std::max(window.first, earliestDay);
        kept.to = std::min(window.last, latestDay);
    }
    const std::vector<KeptFigure>& all = m_workspace.project().figures;
    const auto earlier = std::ranges::find_if(all, [&](const KeptFigure& one) {
        return one.name == kept.name || (!kept.kind.empty() && one.kind == kept.kind &&
                                         one.point == kept.point && one.runs == kept.runs);
    });
    if (earlier != all.end()) {
        kept.name = earlier->name;
        kept.choices = earlier->choices;
    }
    return kept;
}

void FigureFrame::exportValues() {
    askToExportTable(m_workspace, this, valuesOf(shownFigure()));
}

} // namespace plumbline
