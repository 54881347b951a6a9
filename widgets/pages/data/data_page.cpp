#include "widgets/pages/data/data_page.h"

#include "core/project/edits.h"
#include "core/project/point_fields.h"
#include "widgets/pages/care/data_care_tab.h"
#include "widgets/pages/data/dam_tab.h"
#include "widgets/pages/data/figure_tabs.h"
#include "widgets/pages/data/instruments_tab.h"
#include "widgets/pages/data/readings_tab.h"
#include "widgets/pages/data/round_tab.h"

#include <QtWidgets>

namespace plumbline {

DataPage::DataPage(Workspace& workspace)
    : Page(workspace), m_name(new QLineEdit), m_damType(new EnumBox<DamType>), m_baseLevel(new QLineEdit) {
    addDamControls();
    addButton(new QPushButton(tr("Import readings…")),
              tr("Add the readings of a spreadsheet or a logger's file."),
              [&workspace] { emit workspace.importRequested(); });

    QTabWidget* tabs = pageTabs();
    tabs->addTab(new ProcessLinesTab(workspace), tr("Process lines"));
    tabs->addTab(new ProfilesTab(workspace), tr("Profiles"));
    tabs->addTab(new CorrelationTab(workspace), tr("Correlation"));
    tabs->addTab(new YearsTab(workspace), tr("Years"));
    tabs->addTab(new DamTab(workspace), tr("The dam"));
    tabs->addTab(new ReadingsTab(workspace), tr("Readings"));
    tabs->addTab(new RoundTab(workspace), tr("New round"));
    tabs->addTab(new InstrumentsTab(workspace), tr("Instruments"));
    tabs->addTab(new DataCareTab(workspace), tr("Data care"));
    setBody(tabs);
}

void DataPage::refresh() {
    const Record& record = workspace().record();
    // A run that ends in the background must not take away what the user is typing.
    if (!m_name->isModified()) {
        m_name->setText(QString::fromStdString(record.name));
        m_name->setCursorPosition(0);
    }
    if (!m_baseLevel->isModified()) {
        m_baseLevel->setText(QString::fromStdString(metresText(record.baseLevel)));
    }
    m_damType->setValue(record.damType);
}

void DataPage::addDamControls() {
    m_name->setObjectName("damName");
    m_name->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    m_baseLevel->setObjectName("baseLevel");
    m_baseLevel->setFixedWidth(90);
    m_baseLevel->setPlaceholderText(tr("lowest level"));
    addControl(tr("Dam"), m_name, tr("The name that the report carries."));
    addControl(tr("Type"), m_damType,
               tr("Models of an arch dam use the water depth up to its fourth power, and those of other dams "
                  "up to its third."));
    addControl(tr("Base level (m)"), m_baseLevel,
               tr("The elevation from which the depth of water is measured. If it is empty, models take the "
                  "lowest reservoir level of their calibration period."));

    connect(m_name, &QLineEdit::editingFinished, this, &DataPage::editName);
    connect(m_baseLevel, &QLineEdit::editingFinished, this, &DataPage::editBaseLevel);
    connect(m_damType, &QComboBox::activated, this, [this] {
        if (m_damType->value() != workspace().record().damType) {
            workspace().edit(tr("Change the dam's type"), [this](Project& project) {
                describeDam(project, {project.record.name, m_damType->value(), project.record.baseLevel});
            });
        }
    });
}

void DataPage::editName() {
    if (m_name->isModified()) {
        m_name->setModified(false);
        workspace().edit(tr("Rename the dam"), [this](Project& project) {
            describeDam(project,
                        {m_name->text().toStdString(), project.record.damType, project.record.baseLevel});
        });
    }
}

void DataPage::editBaseLevel() {
    if (m_baseLevel->isModified()) {
        m_baseLevel->setModified(false);
        workspace().edit(tr("Change the base level"), [this](Project& project) {
            describeDam(project, {project.record.name, project.record.damType,
                                  typedMetres(m_baseLevel->text().toStdString())});
        });
        invalidate();
    }
}

} // namespace plumbline
