#pragma once

#include "widgets/report/pagination.h"

#include <QAbstractScrollArea>

#include <map>

namespace plumbline {

/// The report's pages, one below another. It draws those in view, one figure per turn of the event loop.
class ReportPreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ReportPreview(QWidget* parent = nullptr);

    void setReport(const Shared<PagedReport>& report);
    /// Scrolls to the page on which it starts.
    void showChapter(const std::string& id);

private:
    struct Picture {
        QImage image;
        std::size_t itemsDrawn = 0;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    QSize pageSize() const;
    void startAfresh();
    void drawMore(Picture& picture, const PrintedPage& page) const;

    Shared<PagedReport> m_report;
    std::map<int, Picture> m_pictures; ///< Of the pages in view.
};

} // namespace plumbline
