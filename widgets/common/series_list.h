#pragma once

#include "core/record/record.h"

#include <QTreeWidget>

namespace plumbline {

/// The loads, and the points by instrument line, each with a tick. Ticking a line ticks all its points.
class SeriesList : public QTreeWidget {
    Q_OBJECT

public:
    explicit SeriesList(QWidget* parent = nullptr);

    /// Emits no ticksChanged().
    void setSeries(const Record& record, const std::vector<std::string>& ticked);
    /// Each once, in the order shown.
    std::vector<std::string> ticked() const;

signals:
    void ticksChanged();

private:
    void addGroup(const QString& title, const std::vector<std::string>& names,
                  const std::vector<std::string>& ticked);
};

} // namespace plumbline
