#pragma once

#include "core/figures/catalogue.h"
#include "widgets/state/workspace.h"

#include <QFrame>

class QStackedLayout;
class QTimer;
class QToolButton;

namespace plumbline {

class EmptyState;
class FigureView;

/// A figure on a page, with its menu for exporting and copying. It follows the shared time window, rings
/// the selected point, and selects a point that is clicked.
class FigureFrame : public QFrame {
    Q_OBJECT

public:
    using Maker = std::function<Figure(const Progress&)>;

    explicit FigureFrame(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a figure that is ready.
    void setFigure(Figure figure);
    /// Makes the figure on a worker once the frame is visible, so a hidden tab costs nothing.
    /// `make` must own what it reads. An Error that it throws is shown in place.
    void compute(Maker make);
    /// compute() for a kind of the catalogue, on the selected point and time window.
    void compute(std::string_view kind, std::vector<StoredRun> runs = {});
    /// Says this in place of a figure.
    void showEmpty(const QString& text, const QString& button = {}, std::function<void()> action = {});

    /// Empty while there is none.
    const Figure& figure() const { return m_figure; }
    /// For its signals.
    FigureView& view() const { return *m_view; }
    /// Leaves out the title, the notes and the axes on screen, to suit a small frame.
    void setCompact() { m_compact = true; }
    /// Leaves out the legend and the notes on screen, for a figure that names its series in place.
    void setBrief() { m_brief = true; }

private:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void start(Maker make);
    void display(Figure figure);
    /// What the project would keep of the figure, with the name and choices under which it already does.
    KeptFigure keptForm() const;
    void addMenu();
    void updateButtons();
    void stopComputing();
    void showProgress();
    /// What is on the screen: cut to the time window.
    Figure shownFigure() const;
    void exportValues();

    Workspace& m_workspace;
    FigureView* m_view;
    EmptyState* m_empty;
    QStackedLayout* m_stack;
    QToolButton* m_menuButton;
    QToolButton* m_unzoom; ///< The time window is shared, so a figure says when it hides some of its days.
    QTimer* m_progressTimer;
    Figure m_figure;
    KeptFigure m_source; ///< Its kind, point and runs, if it is of the catalogue.
    Maker m_waiting;
    std::shared_ptr<Job> m_job;
    bool m_compact = false;
    bool m_brief = false;
};

} // namespace plumbline
