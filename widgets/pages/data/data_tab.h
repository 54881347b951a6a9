#pragma once

#include "core/figures/catalogue.h"
#include "widgets/common/page.h"

class QComboBox;

namespace plumbline {

/// A tab of the Data page, with a row of controls of its own.
class DataTab : public Page {
public:
    explicit DataTab(Workspace& workspace);

protected:
    /// The selected point, in the shared time window.
    FigureSubject subject() const;
    /// A box of names whose every choice refreshes the tab.
    QComboBox* addBox(const char* name, const QString& label, const QString& tip);
    /// Changing the time window refreshes the tab too.
    void followTimeWindow();
};

/// A text, and the key that stands for it.
using BoxItem = std::pair<QString, std::string>;
/// Refills a box, and chooses the item with that key, or else the first.
void refill(QComboBox& box, const std::vector<BoxItem>& items, const std::string& chosen);
std::string chosenKey(const QComboBox& box);

} // namespace plumbline
