#include "widgets/state/lookout.h"

#include "widgets/state/workspace.h"

#include <QTimer>

namespace plumbline {

Lookout::Lookout(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_latest.reset();
        m_chosenDay.reset();
        emit changed();
    });
    connect(&workspace.document(), &Document::changed, this, &Lookout::followDocument);
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &Lookout::followClock);
    clock->start(std::chrono::seconds(10));
}

Day Lookout::day() const {
    return m_chosenDay.value_or(dayToJudge(m_workspace.record()));
}

void Lookout::chooseDay(std::optional<Day> day) {
    m_chosenDay = day == dayToJudge(m_workspace.record()) ? std::nullopt : day;
    startCheck();
}

void Lookout::followClock() {
    if (day() != m_startedFor) {
        startCheck();
    }
}

void Lookout::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) != shown) {
        emit changed();
    }
}

void Lookout::followDocument() {
    std::size_t count = 0;
    for (const Point& point : m_workspace.record().points) {
        count += point.readings.size();
    }
    if (std::exchange(m_readingCount, count) < count) {
        m_chosenDay.reset();
    }
    startCheck();
}

void Lookout::startCheck() {
    m_startedFor = day();
    m_workspace.jobs().cancelOwnedBy(this);
    if (!m_workspace.project().surveillance.isSetUp()) {
        take(nullptr);
        return;
    }
    const auto failed = [this](const Message& failure) {
        m_latest.reset();
        m_failure = Message::tr("The dam could not be checked. %1").arg(failure);
        emit m_workspace.notify(Severity::Error, m_failure);
        emit changed();
    };
    m_workspace.jobs().submit(
        {.lane = Lane::View, .owner = this, .failed = failed},
        [project = m_workspace.snapshot(), asOf = m_startedFor](const Progress& progress) {
            return std::make_shared<const Checked>(
                Checked{project, check(project->record, project->surveillance, asOf, progress)});
        },
        [this](std::shared_ptr<const Checked> checked) { take(std::move(checked)); });
}

void Lookout::take(std::shared_ptr<const Checked> checked) {
    m_failure = {};
    if (m_latest || checked) {
        m_latest = std::move(checked);
        emit changed();
    }
}

} // namespace plumbline
