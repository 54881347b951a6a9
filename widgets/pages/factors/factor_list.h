#pragma once

#include "core/study/run.h"

#include <QTreeWidget>

namespace plumbline {

/// A ranking with its scores, and a tick for each factor.
class FactorList : public QTreeWidget {
    Q_OBJECT

public:
    FactorList();

    /// Nothing is ticked.
    void setRanking(const FactorRanking& ranking);
    void tickOnly(const std::vector<std::string>& names);
    /// In rank order.
    std::vector<std::string> ticked() const;
};

} // namespace plumbline
