#pragma once

#include "core/record/record.h"
#include "widgets/common/controls.h"
#include "widgets/common/page.h"

class QLineEdit;

namespace plumbline {

/// The record: the dam, its points and their readings.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(Workspace& workspace);

private:
    void refresh() override;
    void addDamControls();
    void editName();
    void editBaseLevel();

    QLineEdit* m_name;
    EnumBox<DamType>* m_damType;
    QLineEdit* m_baseLevel;
};

} // namespace plumbline
