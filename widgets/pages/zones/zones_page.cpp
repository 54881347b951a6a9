#include "widgets/pages/zones/zones_page.h"

#include "core/figures/zone_figures.h"
#include "core/project/study_edits.h"
#include "core/study/survey/zone_members.h"
#include "core/tables/survey_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/pages/zones/groups_panel.h"

#include <QtWidgets>

namespace plumbline {

ZonesPage::ZonesPage(Workspace& workspace)
    : Page(workspace),
      m_count(new QSpinBox),
      m_scale(new EnumBox<SeriesScale>),
      m_pointLabel(plainLabel()),
      m_zoneOfPoint(new QComboBox),
      m_modelZone(new QPushButton(tr("Model this zone jointly"))),
      m_measure(new EnumBox<Likeness>),
      m_map(new FigureFrame(workspace)),
      m_elbow(new FigureFrame(workspace)),
      m_table(new TableFrame(workspace)),
      m_lines(new FigureFrame(workspace)),
      m_correlations(new FigureFrame(workspace)),
      m_groups(new GroupsPanel(workspace)) {
    m_count->setObjectName("zoneCount");
    m_count->setSpecialValueText(tr("At the elbow"));
    m_count->setKeyboardTracking(false);
    m_scale->setObjectName("zoneScale");
    addControl(
        tr("Zones"), m_count,
        tr("How many zones to make. The elbow is the number beyond which another zone gains little. You "
           "can also click the elbow curve."));
    addControl(
        tr("Compare"), m_scale,
        tr("An instrument's zero is arbitrary, so each mean is normally removed. Z-scores also ignore how "
           "far a point moves, and compare the shapes alone."));
    addButton(primaryButton(tr("Find zones")),
              tr("Group the points of the selected point's quantity and direction by the likeness of their "
                 "records."),
              [this] { findZones(); })
        ->setObjectName("findZones");

    QTabWidget* tabs = pageTabs();
    tabs->addTab(makeZonesTab(), tr("Zones"));
    tabs->addTab(m_lines, tr("Process lines"));
    tabs->addTab(makeCorrelationTab(), tr("Correlation and groups"));
    setBody(tabs);

    connect(m_count, &QSpinBox::valueChanged, this, &ZonesPage::findZones);
    connect(m_scale, &QComboBox::activated, this, &ZonesPage::findZones);
    connect(&m_elbow->view(), &FigureView::clicked, this,
            [this](int /*panel*/, double x) { m_count->setValue(std::max(1, qRound(x))); });
}

QWidget* ZonesPage::makeZonesTab() {
    m_map->setObjectName("zoneMap");
    m_elbow->setObjectName("elbow");
    m_zoneOfPoint->setObjectName("zoneOfPoint");
    m_zoneOfPoint->setPlaceholderText(tr("No zone"));
    m_zoneOfPoint->setToolTip(tr("Move the selected point to another zone. Models keep to your choice."));
    m_pointLabel->setWordWrap(false);
    m_table->view().setWordWrap(true);
    m_table->view().verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_zoneOfPoint, &QComboBox::activated, this, [this](int index) { moveSelectedPoint(index + 1); });
    connect(m_modelZone, &QPushButton::clicked, this, &ZonesPage::modelSelectedZone);

    auto* selected = new QHBoxLayout;
    selected->addWidget(m_pointLabel);
    selected->addWidget(m_zoneOfPoint);
    selected->addWidget(m_modelZone);
    selected->addStretch();
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->addLayout(selected, 0, 0, 1, 2);
    grid->addWidget(m_map, 1, 0, 2, 1);
    grid->addWidget(m_elbow, 1, 1);
    grid->addWidget(m_table, 2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 2);
    return tab;
}

QWidget* ZonesPage::makeCorrelationTab() {
    m_correlations->setObjectName("correlations");
    m_measure->setObjectName("measure");
    m_measure->setToolTip(
        tr("MIC is 1 where one point is any function of the other, and Pearson's r where it is "
           "a straight line. The DTW distance is what the zones are made from."));
    connect(m_measure, &QComboBox::activated, this, &ZonesPage::showCorrelations);

    auto* side = new QVBoxLayout;
    side->addWidget(headingLabel(tr("Measure")));
    side->addWidget(m_measure);
    side->addWidget(m_groups, 1);
    auto* tab = new QWidget;
    auto* row = new QHBoxLayout(tab);
    row->setContentsMargins(0, 6, 0, 0);
    row->addWidget(m_correlations, 1);
    row->addLayout(side);
    return tab;
}

void ZonesPage::refresh() {
    const Zones* zones = workspace().project().zonesOf(workspace().family());
    if (!m_finding || m_finding->status().isOver()) {
        const QSignalBlocker quiet(m_count);
        const ZoneChoice choice = zones ? zones->choice : ZoneChoice{};
        m_count->setMaximum(static_cast<int>(workspace().record().pointNames(workspace().family()).size()));
        m_count->setValue(choice.k.value_or(0));
        m_scale->setValue(choice.scale);
    }
    m_pointLabel->setText(tr("%1 is in").arg(QString::fromStdString(workspace().selection().point())));
    m_zoneOfPoint->clear();
    m_map->compute("map");
    m_table->setTable(zonesTable(workspace().record(), zones ? *zones : Zones{}));
    m_table->view().horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    if (zones) {
        showZones(*zones);
    } else {
        messages().clear();
        for (FigureFrame* frame : {m_elbow, m_lines}) {
            frame->showEmpty(tr("These points have no zones yet."), tr("Find zones"),
                             [this] { findZones(); });
        }
    }
    m_zoneOfPoint->setEnabled(m_zoneOfPoint->currentIndex() >= 0);
    m_modelZone->setEnabled(m_zoneOfPoint->isEnabled());
    showCorrelations();
    m_groups->refresh();
}

void ZonesPage::showZones(const Zones& zones) {
    messages().say(Severity::Note, remarksOn(zones));
    for (int zone = 1; zone <= zones.k; ++zone) {
        m_zoneOfPoint->addItem(tr("Zone %1").arg(zone));
    }
    const auto own = zones.zoneOf.find(workspace().selection().point());
    m_zoneOfPoint->setCurrentIndex(own == zones.zoneOf.end() ? -1 : own->second - 1);
    m_elbow->compute("elbow");
    m_lines->compute("zone-lines");
}

void ZonesPage::showCorrelations() {
    m_correlations->compute([subject = FigureSubject{workspace().snapshot(), workspace().selection().point()},
                             measure = m_measure->value(),
                             cache = workspace().cache()](const Progress& progress) {
        return correlationFigure(subject, measure, *cache, progress);
    });
}

void ZonesPage::findZones() {
    const PointFamily family = workspace().family();
    ZoneChoice choice{m_count->value() > 0 ? std::optional(m_count->value()) : std::nullopt,
                      m_scale->value()};
    if (const Zones* earlier = workspace().project().zonesOf(family)) {
        choice.moves = earlier->choice.moves;
    }
    const auto failed = [this](const Message& failure) { messages().say(Severity::Error, failure); };
    workspace().jobs().cancel(m_finding);
    m_finding = workspace().jobs().submit(
        {.title = Message::tr("Finding zones"), .owner = this, .failed = failed},
        [project = workspace().snapshot(), family, choice](const Progress& progress) {
            return plumbline::findZones(project->record, family, {}, choice, {}, progress);
        },
        [this](const Zones& zones) {
            workspace().edit(tr("Find zones"), [&](Project& project) { storeZones(project, zones); });
        });
}

void ZonesPage::moveSelectedPoint(int zone) {
    const std::string point = workspace().selection().point();
    workspace().edit(tr("Move %1 to zone %2").arg(QString::fromStdString(point), QString::number(zone)),
                     [&](Project& project) { moveToZone(project, point, zone); });
}

void ZonesPage::modelSelectedZone() {
    const Zones& zones = *workspace().project().zonesOf(workspace().family());
    prepareJointRun(workspace(),
                    pointsOfZone(workspace().record(), zones, m_zoneOfPoint->currentIndex() + 1));
}

} // namespace plumbline
