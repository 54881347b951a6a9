#include "widgets/pages/data/dam_tab.h"

#include "core/figures/dam_views.h"
#include "core/project/edits.h"
#include "core/project/outline_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/drawing/drawing_file.h"
#include "widgets/drawing/figure_view.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// What is measured across the picture, and up it.
std::pair<QString, QString> coordinateNames(Projection projection) {
    return {projection == Projection::Section ? DamTab::tr("Offset") : DamTab::tr("Chainage"),
            projection == Projection::Plan ? DamTab::tr("Offset") : DamTab::tr("Elevation")};
}

QWidget* fileField(QLineEdit* path) {
    auto* browse = new QPushButton(DamTab::tr("Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, path, [path] {
        const QString file = QFileDialog::getOpenFileName(path, DamTab::tr("Choose a drawing"), lastFolder(),
                                                          DamTab::tr("Drawings (*.png *.svg)"));
        if (!file.isEmpty()) {
            rememberFolderOf(file);
            path->setText(file);
        }
    });
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(path, 1);
    row->addWidget(browse);
    return field;
}

} // namespace

DamTab::DamTab(Workspace& workspace)
    : DataTab(workspace),
      m_view(addBox("damView", {}, tr("A cross-section cuts the section of the selected point."))),
      m_colours(addBox(
          "damColours", tr("Colour"),
          tr("What the points' colours show. A change is that over the time window, or the last year."))),
      m_figure(new FigureFrame(workspace)) {
    for (const auto& projection : enumNames<Projection>()) {
        m_view->addItem(translated(projection.label), QString::fromStdString(projection.name));
    }
    refill(*m_colours,
           {{tr("Zone"), "map"},
            {tr("Status"), "status-map"},
            {tr("Latest reading"), "reading-map"},
            {tr("Change"), "change-map"}},
           {});
    auto* movable = new QCheckBox(tr("Move points"));
    movable->setObjectName("movePoints");
    addControl({}, movable, tr("Drag a point to give it its position."));
    addButton(new QPushButton(tr("Outline…")), tr("Type or paste the corners of the dam's body."), [this] {
        askForOutline();
    })->setObjectName("outline");
    addButton(new QPushButton(tr("Drawing…")), tr("Show the points over your own drawing."), [this] {
        askForDrawing();
    })->setObjectName("drawing");
    m_figure->setObjectName("damFigure");
    setBody(m_figure);

    followTimeWindow();
    connect(movable, &QCheckBox::toggled, &m_figure->view(), &FigureView::setPointsMovable);
    connect(&m_figure->view(), &FigureView::pointMoved, this, &DamTab::movePoint);
}

void DamTab::refresh() {
    m_figure->compute([shown = subject(), view = shownView(),
                       make = figureKind(chosenKey(*m_colours)).make](const Progress& progress) {
        return inView(make(shown, progress), shown.record(), view);
    });
}

DamView DamTab::shownView() const {
    const Point* point = workspace().point();
    return viewOf(workspace().record(), parseEnum<Projection>(chosenKey(*m_view)),
                  point ? point->position.section : "");
}

void DamTab::movePoint(const std::string& name, double across, double up) {
    workspace().edit(tr("Move %1").arg(QString::fromStdString(name)), [&](Project& project) {
        Point moved = project.record.point(name);
        moved.position = movedIn(shownView().projection, moved.position, across, up);
        describePoints(project, {&moved, 1});
    });
}

void DamTab::askForOutline() {
    const DamView view = shownView();
    const auto [across, up] = coordinateNames(view.projection);
    auto* dialog = new FormDialog(this, translated(view.label()),
                                  tr("The corners of the dam's body in order, one on each line, in metres: "
                                     "%1, then %2. Two columns can be pasted from a spreadsheet.")
                                      .arg(across, up));
    auto* corners = dialog->add({}, new QPlainTextEdit(QString::fromStdString(outlineText(view))));
    corners->setTabChangesFocus(true);
    dialog->askToEdit(tr("Draw"), workspace(), tr("Draw the outline"), [view, corners] {
        DamView drawn = view;
        readOutline(corners->toPlainText().toStdString(), drawn);
        return [drawn](Project& project) { setView(project, drawn); };
    });
}

void DamTab::askForDrawing() {
    const DamView view = shownView();
    const auto [across, up] = coordinateNames(view.projection);
    auto* dialog = new FormDialog(this, translated(view.label()),
                                  tr("Choose a PNG or SVG drawing, and say where its four edges lie, in "
                                     "metres. The project keeps a copy. Clear the edges to remove it."));
    auto* path = new QLineEdit;
    path->setPlaceholderText(view.backdrop ? tr("the present drawing") : QString());
    dialog->add(tr("File"), fileField(path));
    const auto addEdge = [&](const QString& label, double Backdrop::* edge) {
        return dialog->add(label,
                           numberEdit(view.backdrop ? std::optional((*view.backdrop).*edge) : std::nullopt));
    };
    const std::array edges{addEdge(tr("%1 of the left edge").arg(across), &Backdrop::left),
                           addEdge(tr("%1 of the right edge").arg(across), &Backdrop::right),
                           addEdge(tr("%1 of the bottom edge").arg(up), &Backdrop::bottom),
                           addEdge(tr("%1 of the top edge").arg(up), &Backdrop::top)};
    dialog->askToEdit(tr("Show"), workspace(), tr("Place the drawing"), [view, path, edges] {
        DamView drawn = view;
        const auto typed =
            std::ranges::count_if(edges, [](const QLineEdit* edge) { return numberIn(*edge).has_value(); });
        if (typed == 0 && path->text().isEmpty()) {
            drawn.backdrop.reset();
        } else if (typed < std::ssize(edges) || (path->text().isEmpty() && !view.backdrop)) {
            throw Error(Message::tr("Give the file and all four edges."));
        } else {
            drawn.backdrop = Backdrop{view.backdrop.value_or(Backdrop{}).picture, *numberIn(*edges[0]),
                                      *numberIn(*edges[1]), *numberIn(*edges[2]), *numberIn(*edges[3])};
        }
        return [drawn, file = toPath(path->text())](Project& project) {
            DamView placed = drawn;
            if (!file.empty()) {
                placed.backdrop->picture = readDrawing(file);
            }
            setView(project, placed);
        };
    });
}

} // namespace plumbline
