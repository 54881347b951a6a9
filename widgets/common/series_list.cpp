#include "widgets/common/series_list.h"

#include "core/record/lines.h"

#include <QtWidgets>

#include <algorithm>

namespace plumbline {

SeriesList::SeriesList(QWidget* parent) : QTreeWidget(parent) {
    setProperty("role", "card");
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    // Ticking a line changes its points one by one. Waiting for the last makes that one change.
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(this, &QTreeWidget::itemChanged, settled, qOverload<>(&QTimer::start));
    connect(settled, &QTimer::timeout, this, &SeriesList::ticksChanged);
}

void SeriesList::setSeries(const Record& record, const std::vector<std::string>& ticked) {
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    std::vector<std::string> loads;
    std::ranges::transform(record.loads, std::back_inserter(loads), &Load::name);
    addGroup(tr("Loads"), loads, ticked);
    std::vector<std::string> others = record.pointNames();
    for (const InstrumentLine& line : linesOf(record)) {
        addGroup(QString::fromStdString(line.name), line.points, ticked);
        std::erase_if(others,
                      [&](const std::string& name) { return std::ranges::contains(line.points, name); });
    }
    addGroup(tr("Other points"), others, ticked);
    verticalScrollBar()->setValue(scrolled);
}

std::vector<std::string> SeriesList::ticked() const {
    std::vector<std::string> names;
    for (int group = 0; group < topLevelItemCount(); ++group) {
        for (int row = 0; row < topLevelItem(group)->childCount(); ++row) {
            const QTreeWidgetItem* item = topLevelItem(group)->child(row);
            if (std::string name = item->text(0).toStdString();
                item->checkState(0) == Qt::Checked && !std::ranges::contains(names, name)) {
                names.push_back(std::move(name));
            }
        }
    }
    return names;
}

void SeriesList::addGroup(const QString& title, const std::vector<std::string>& names,
                          const std::vector<std::string>& ticked) {
    if (names.empty()) {
        return;
    }
    auto* group = new QTreeWidgetItem(this, {title});
    group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
    for (const std::string& name : names) {
        auto* item = new QTreeWidgetItem(group, {QString::fromStdString(name)});
        item->setCheckState(0, std::ranges::contains(ticked, name) ? Qt::Checked : Qt::Unchecked);
    }
    group->setExpanded(group->checkState(0) != Qt::Unchecked);
}

} // namespace plumbline
