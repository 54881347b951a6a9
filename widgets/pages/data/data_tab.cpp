#include "widgets/pages/data/data_tab.h"

#include <QtWidgets>

namespace plumbline {

DataTab::DataTab(Workspace& workspace) : Page(workspace) {
    layout()->setContentsMargins(0, 2, 0, 0);
}

FigureSubject DataTab::subject() const {
    const Selection& selection = workspace().selection();
    return {.project = workspace().snapshot(), .pointName = selection.point(), .window = selection.window()};
}

QComboBox* DataTab::addBox(const char* name, const QString& label, const QString& tip) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    addControl(label, box, tip);
    connect(box, &QComboBox::activated, this, &Page::invalidate);
    return box;
}

void DataTab::followTimeWindow() {
    connect(&workspace().selection(), &Selection::windowChanged, this, &Page::invalidate);
}

void refill(QComboBox& box, const std::vector<BoxItem>& items, const std::string& chosen) {
    box.clear();
    for (const auto& [text, key] : items) {
        box.addItem(text, QString::fromStdString(key));
    }
    box.setCurrentIndex(std::max(0, box.findData(QString::fromStdString(chosen))));
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 24);
}

std::string chosenKey(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace plumbline
