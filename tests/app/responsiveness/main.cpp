// Times what the user of the window waits for. Call it as ./run responsiveness.

#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "core/base/random.h"
#include "core/project/edits.h"
#include "core/study/examples.h"
#include "core/study/recipe_file.h"
#include "tests/support/offscreen.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/settle.h"
#include "widgets/state/storage.h"
#include "widgets/state/training.h"

#include <QtWidgets>

#include <ctime>
#include <iostream>

namespace plumbline {
namespace {

double cpuMilliseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// Notes the longest that one event keeps the GUI thread busy, which is how long the window freezes.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double takeLongestEvent() { return std::exchange(m_longest, 0); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || m_timing) {
            return QApplication::notify(receiver, event);
        }
        const QScopedValueRollback timing(m_timing, true);
        const double start = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        const bool handled = QApplication::notify(receiver, event);
        m_longest = std::max(m_longest, cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - start);
        return handled;
    }

private:
    double m_longest = 0;
    bool m_timing = false;
};

/// Its first four years, repeated with fresh noise.
Record lengthened(Record record, int years) {
    Random random(Seed{});
    const auto lengthen = [&](Instrument& instrument) {
        const DailySeries once = instrument.daily();
        DailySeries longer;
        for (int i = 0; i < years * daysPerYear; ++i) {
            longer.days.push_back(i);
            longer.values.push_back(once.values[i % 1461] + 0.1 * random.normal());
        }
        instrument.readings = toSeries(longer);
    };
    lengthen(*record.load(LoadKind::Level));
    lengthen(*record.load(LoadKind::Air));
    std::ranges::for_each(record.points, lengthen);
    return record;
}

/// The arch example with eleven times its plumb lines.
Record manyPoints() {
    Record record = exampleRecord(DamType::Arch);
    const std::vector<Point> points = record.points;
    for (int copy = 1; copy < 11; ++copy) {
        for (Point point : points) {
            point.name += static_cast<char>('a' + copy);
            point.position.section += point.name.back();
            *point.position.chainage += 4 * copy;
            record.points.push_back(std::move(point));
        }
    }
    return record;
}

class Stopwatch {
public:
    explicit Stopwatch(TimedApplication& application) : m_application(application) {
        std::cout << "| The user | Wall (ms) | Processor, all threads (ms) | Longest freeze (ms) "
                     "|\n|---|--:|--:|--:|\n";
    }

    /// Prints the mean time of `repeats` calls. Each is made from the event loop, as a click would be.
    void time(const QString& what, int repeats, const std::function<void(int)>& act,
              const std::function<void()>& wait) {
        m_application.takeLongestEvent();
        QElapsedTimer wall;
        wall.start();
        const double start = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        for (int i = 0; i < repeats; ++i) {
            QMetaObject::invokeMethod(&m_application, [&] { act(i); }, Qt::QueuedConnection);
            wait();
        }
        std::cout << "| " << what.toStdString() << " | " << wall.elapsed() / repeats << " | "
                  << qRound((cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - start) / repeats) << " | "
                  << qRound(m_application.takeLongestEvent()) << " |\n"
                  << std::flush;
    }

private:
    TimedApplication& m_application;
};

void timeLargeRecords(Stopwatch& stopwatch, MainWindow& window) {
    const QTemporaryDir scratch;
    const std::filesystem::path file = toPath(scratch.filePath("long.plumb"));
    Workspace& workspace = window.workspace();
    const auto settled = [&] { settle(workspace.jobs()); };
    const auto pick = [&](int i) { workspace.selection().setPoint(workspace.record().points[i + 1].name); };
    const auto zoom = [&](int i) { workspace.selection().setWindow({300 * i, 14'000 - 300 * i}); };
    workspace.document().open({.record = lengthened(exampleRecord(DamType::Arch), 40)});
    settled();
    stopwatch.time(
        "Trains `hst` on 29 points of 40 years", 1,
        [&](int) {
            queueTraining(workspace,
                          {.recipe = builtInRecipe("hst"), .targets = workspace.record().pointNames()});
        },
        settled);
    stopwatch.time("Saves that project", 1, [&](int) { queueSaving(workspace, file); }, settled);
    stopwatch.time("Opens it", 1, [&](int) { queueOpening(workspace, file); }, settled);
    for (const QString& page : {QString("data"), QString("models")}) {
        window.showPage(page);
        workspace.selection().setWindow({});
        settled();
        stopwatch.time("Picks a point of 40 years: " + page + " page", 20, pick, settled);
        stopwatch.time("Zooms 40 years: " + page + " page", 20, zoom, settled);
    }
    workspace.document().open({.record = manyPoints()});
    settled();
    stopwatch.time("Picks one of 319 points", 20, pick, settled);
}

void timeTheRecord(Stopwatch& stopwatch, MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto settled = [&] { settle(workspace.jobs()); };
    workspace.document().open({.record = lengthened(manyPoints(), 50)});
    Page* page = window.showPage("data");
    settled();
    const std::string first = workspace.record().points[0].name;
    const std::string second = workspace.record().points[1].name;
    auto* tabs = page->findChild<QTabWidget*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        const QString where = ", 319 points of 50 years: " + tabs->tabText(tab);
        stopwatch.time("Opens a tab" + where, 1, [&](int) { tabs->setCurrentIndex(tab); }, settled);
        stopwatch.time(
            "Corrects a reading" + where, 1,
            [&](int) {
                workspace.queueEdit({},
                                    [=](Project& project) { setReading(project, first, startOf(100), tab); });
            },
            settled);
    }
    tabs->setCurrentIndex(0);
    const std::vector<std::pair<QString, std::function<void(Project&)>>> edits{
        {"Derives a point",
         [=](Project& project) { derivePoint(project, "D", '[' + first + "] - [" + second + ']'); }},
        {"Renames a point", [=](Project& project) { renameSeries(project, second, "Renamed"); }},
        {"Masks every point", [](Project& project) {
             maskReadings(project, project.record.pointNames(),
                          {.first = startOf(200), .last = startOf(230)});
         }}};
    for (const auto& edit : edits) {
        stopwatch.time(edit.first, 1, [&](int) { workspace.queueEdit({}, edit.second); }, settled);
    }
    stopwatch.time("Undoes that", 1, [&](int) { workspace.document().undoStack().undo(); }, settled);
}

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    using namespace plumbline;
    drawOffscreen();
    TimedApplication application(argc, argv);
    const ScratchSettings settings;

    Stopwatch stopwatch(application);
    std::optional<MainWindow> window;
    const auto settled = [&] {
        QApplication::processEvents();
        settle(window->workspace().jobs());
    };
    const auto start = [&](int) {
        applyTheme(Theme::Light);
        window.emplace().showNormal();
        window->resize(1366, 768);
    };
    stopwatch.time("Starts the window", 1, start, settled);
    Workspace& workspace = window->workspace();
    stopwatch.time(
        "Opens the arch example", 1, [&](int) { window->commands().openExample(DamType::Arch); },
        [&] {
            waitUntil([&] {
                return workspace.document().isOpen() && workspace.jobs().pending(Lane::View).empty();
            });
        });
    stopwatch.time("Waits for its zones, three runs and adoption", 1, [](int) {}, settled);
    for (const PageEntry& entry : pageEntries()) {
        stopwatch.time(
            "First shows the " + entry.name + " page", 1, [&](int) { window->showPage(entry.name); },
            settled);
    }
    Page* modes = window->showPage("modes");
    settled();
    stopwatch.time(
        "Steps a mode", 3, [&](int) { modes->findChild<QAbstractButton*>("nextMode")->click(); }, settled);
    window->showPage("data");
    const auto job = queueTraining(
        workspace, {.recipe = builtInRecipe("mimo-pso-lssvm"), .targets = workspace.record().pointNames()});
    waitUntil([soon = QDeadlineTimer(1000)] { return soon.hasExpired(); });
    stopwatch.time("Cancels `mimo-pso-lssvm`", 1, [&](int) { workspace.jobs().cancel(job); }, settled);
    timeLargeRecords(stopwatch, *window);
    timeTheRecord(stopwatch, *window);
}
