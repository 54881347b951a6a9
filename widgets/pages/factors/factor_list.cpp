#include "widgets/pages/factors/factor_list.h"

#include "widgets/state/text.h"

#include <QtWidgets>

namespace plumbline {

FactorList::FactorList() {
    setHeaderLabels({tr("Factor"), tr("Relevance"), tr("Redundancy")});
    headerItem()->setToolTip(
        1, tr("How much the factor tells of the point: mutual information in nats for mRMR, "
              "or RReliefF's weight."));
    headerItem()->setToolTip(
        2, tr("How much it repeats the factors above it: mean mutual information in nats."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void FactorList::setRanking(const FactorRanking& ranking) {
    const QSignalBlocker quiet(this);
    clear();
    setColumnHidden(2, ranking.redundancy.empty());
    for (std::size_t rank = 0; rank < ranking.factors.size(); ++rank) {
        auto* item = new QTreeWidgetItem(this, {QString::fromStdString(ranking.factors[rank].name)});
        item->setCheckState(0, Qt::Unchecked);
        item->setToolTip(0, translated(labelOf(ranking.factors[rank].kind())));
        for (int column = 1; const std::vector<double>* scores : {&ranking.relevance, &ranking.redundancy}) {
            item->setText(column, scores->empty() ? QString() : QString::number((*scores)[rank], 'f', 4));
            item->setTextAlignment(column++, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

void FactorList::tickOnly(const std::vector<std::string>& names) {
    const QSignalBlocker quiet(this);
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const bool named = std::ranges::contains(names, (*item)->text(0).toStdString());
        (*item)->setCheckState(0, named ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<std::string> FactorList::ticked() const {
    std::vector<std::string> names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->checkState(0) == Qt::Checked) {
            names.push_back(topLevelItem(row)->text(0).toStdString());
        }
    }
    return names;
}

} // namespace plumbline
