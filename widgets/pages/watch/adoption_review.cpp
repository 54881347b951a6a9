#include "widgets/pages/watch/adoption_review.h"

#include "core/figures/status_figures.h"
#include "core/project/watch_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"

#include <QtWidgets>

namespace plumbline {

AdoptionReview::AdoptionReview(Workspace& workspace, Adoption adoption, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_adoption(std::move(adoption)),
      m_points(new QListWidget),
      m_text(plainLabel()),
      m_figure(new FigureFrame(workspace)),
      m_adopt(primaryButton({})) {
    setWindowTitle(tr("Review the adoption"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_points->setObjectName("reviewed");
    m_points->setProperty("role", "card");
    m_adopt->setObjectName("adoptReviewed");

    const bool needsDecision = !m_adoption.concerns.empty();
    auto* buttons = new QDialogButtonBox(needsDecision ? QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    buttons->addButton(m_adopt, QDialogButtonBox::AcceptRole);
    QPushButton* all = buttons->addButton(tr("Accept all"), QDialogButtonBox::ResetRole);
    m_adopt->setVisible(needsDecision);
    all->setVisible(needsDecision);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        !needsDecision
            ? tr("These remarks need no decision.")
            : tr("A model calibrated until %1 takes these movements for normal. Tick the points where you "
                 "accept "
                 "that. The others keep the model that they have, or can be adopted until an earlier day.")
                  .arg(QString::fromStdString(isoDate(m_adoption.until)))));
    column->addWidget(makeBody(), 1);
    column->addWidget(buttons);
    resize(QSize(1000, 620).boundedTo(screen()->availableSize()));

    connect(m_points, &QListWidget::currentTextChanged, this, &AdoptionReview::showPoint);
    connect(m_points, &QListWidget::itemChanged, this, &AdoptionReview::countChosen);
    connect(all, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < m_points->count(); ++row) {
            if (QListWidgetItem* item = m_points->item(row); item->data(Qt::CheckStateRole).isValid()) {
                item->setCheckState(Qt::Checked);
            }
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_workspace.edit(tr("Adopt models"), [this](Project& project) { adoptModels(project, chosen()); });
        accept();
    });
    connect(&workspace.document(), &Document::replaced, this, &QDialog::reject);
    listPoints();
    countChosen();
}

QWidget* AdoptionReview::makeBody() {
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->addWidget(m_text);
    column->addWidget(m_figure, 1);
    auto* body = new QSplitter;
    body->addWidget(m_points);
    body->addWidget(detail);
    body->setSizes({2000, 8000});
    return body;
}

void AdoptionReview::listPoints() {
    for (const auto* remarks : {&m_adoption.concerns, &m_adoption.notes}) {
        for (const Adoption::Remark& remark : *remarks) {
            const QString name = QString::fromStdString(remark.point);
            if (!m_points->findItems(name, Qt::MatchExactly).empty()) {
                continue;
            }
            auto* item = new QListWidgetItem(name, m_points);
            if (remarks == &m_adoption.concerns) {
                item->setCheckState(Qt::Unchecked);
            } else {
                item->setForeground(palette().placeholderText());
                item->setToolTip(tr("For your information: there is nothing to accept."));
            }
        }
    }
    m_points->setCurrentRow(0);
}

void AdoptionReview::showPoint(const QString& name) {
    std::vector<Message> texts;
    std::optional<Shared<Track>> evidence;
    for (const auto* remarks : {&m_adoption.concerns, &m_adoption.notes}) {
        for (const Adoption::Remark& remark : *remarks) {
            if (remark.point == name.toStdString()) {
                texts.push_back(remark.text);
                evidence = evidence ? evidence : remark.evidence;
            }
        }
    }
    m_text->setText(sentences(texts));
    m_figure->compute(
        [project = m_workspace.snapshot(), point = name.toStdString(), evidence](const Progress& progress) {
            return evidence && !(*evidence)->predictions.days.empty()
                       ? trackFigure(project->record, project->record.point(point), **evidence)
                       : figureKind("readings").make({project, point}, progress);
        });
}

Adoption AdoptionReview::chosen() const {
    Adoption adoption = m_adoption;
    for (int row = 0; row < m_points->count(); ++row) {
        const QListWidgetItem& item = *m_points->item(row);
        if (item.data(Qt::CheckStateRole).isValid() && item.checkState() != Qt::Checked) {
            adoption.leaveOut(item.text().toStdString());
        }
    }
    return adoption;
}

void AdoptionReview::countChosen() {
    const std::size_t count = chosen().models.size();
    m_adopt->setText(tr("Adopt %1 of %2").arg(count).arg(m_adoption.models.size()));
    m_adopt->setEnabled(count > 0);
}

} // namespace plumbline
