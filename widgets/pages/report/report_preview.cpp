#include "widgets/pages/report/report_preview.h"

#include <qcustomplot.h>

namespace plumbline {
namespace {

constexpr int pageGap = 12;

} // namespace

ReportPreview::ReportPreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setProperty("role", "card");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
}

void ReportPreview::setReport(const Shared<PagedReport>& report) {
    m_report = report;
    startAfresh();
}

void ReportPreview::showChapter(const std::string& id) {
    for (const Heading& heading : contentsOf(*m_report->source)) {
        if (heading.id == id) {
            verticalScrollBar()->setValue((m_report->pageOfHeading.at(heading.number) - 1) *
                                          (pageSize().height() + pageGap));
        }
    }
}

void ReportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().window().color().darker(112));
    const QSize size = pageSize();
    const int pitch = size.height() + pageGap;
    const int scrolled = verticalScrollBar()->value();
    const int first = scrolled / pitch;
    const int last =
        std::min((scrolled + viewport()->height()) / pitch, static_cast<int>(m_report->pages.size()) - 1);
    std::erase_if(m_pictures, [&](const auto& held) { return held.first < first || held.first > last; });
    bool drewMore = false;
    for (int page = first; page <= last; ++page) {
        Picture& picture = m_pictures[page];
        if (!drewMore && picture.itemsDrawn < m_report->pages[page].size()) {
            drawMore(picture, m_report->pages[page]);
            drewMore = true;
        }
        const QRect place(QPoint((viewport()->width() - size.width()) / 2, pageGap + page * pitch - scrolled),
                          size);
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, picture.image);
    }
    if (drewMore) {
        QTimer::singleShot(0, viewport(), qOverload<>(&QWidget::update));
    }
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/) {
    startAfresh();
}

QSize ReportPreview::pageSize() const {
    const double width = std::clamp(viewport()->width() - 2 * pageGap, 100, 900);
    return (paperSize * width / paperSize.width()).toSize();
}

void ReportPreview::startAfresh() {
    m_pictures.clear();
    const int height = static_cast<int>(m_report->pages.size()) * (pageSize().height() + pageGap) + pageGap;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void ReportPreview::drawMore(Picture& picture, const PrintedPage& page) const {
    if (picture.image.isNull()) {
        picture.image = QImage(pageSize() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        picture.image.fill(Qt::white);
    }
    QCPPainter painter(&picture.image);
    const double scale = picture.image.width() / paperSize.width();
    painter.scale(scale, scale);
    picture.itemsDrawn = paintSome(painter, page, picture.itemsDrawn);
}

} // namespace plumbline
