#include "widgets/report/word_file.h"

#include "widgets/report/report_text.h"
#include "widgets/report/word_body.h"
#include "widgets/state/text.h"

#include <QFile>
#include <zip.h>

namespace plumbline {
namespace {

struct Part {
    QString name;
    QByteArray bytes;
};

QByteArray zipped(const std::vector<Part>& parts) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(buffer.get()); // The archive gives up one reference when it closes.
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    bool isWhole = archive != nullptr;
    for (auto part = parts.begin(); isWhole && part != parts.end(); ++part) {
        const zip_int64_t index =
            zip_file_add(archive, qPrintable(part->name),
                         zip_source_buffer(archive, part->bytes.constData(), part->bytes.size(), 0), 0);
        isWhole = index >= 0 &&
                  zip_set_file_compression(
                      archive, index, part->name.endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 4) == 0;
    }
    zip_stat_t made;
    if (!isWhole || zip_close(archive) != 0 || zip_source_stat(buffer.get(), &made) != 0 ||
        zip_source_open(buffer.get()) != 0) {
        throw std::bad_alloc(); // Nothing else can fail in memory.
    }
    QByteArray bytes(static_cast<qsizetype>(made.size), Qt::Uninitialized);
    zip_source_read(buffer.get(), bytes.data(), made.size);
    return bytes;
}

/// One of resources/report, whose %1 and %2 are yet to be filled.
QString blank(const QString& name) {
    QFile file(":/report/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

} // namespace

QByteArray wordFile(const PagedReport& report, std::span<const Picture> pictures) {
    const Report& source = *report.source;
    QString links;
    std::vector<Part> media;
    for (std::size_t number = 1; const Picture& picture : pictures) {
        for (const auto& [format, bytes] : {std::pair("png", picture.png), std::pair("svg", picture.svg)}) {
            const QString target = QString("media/figure%1.%2").arg(number).arg(format);
            links +=
                QString(
                    R"(<Relationship Id="%1%2" Target="%3" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image"/>)")
                    .arg(format, QString::number(number), target);
            media.push_back({"word/" + target, bytes});
        }
        ++number;
    }
    const QString plainFirstPage = source.opening == Report::Opening::Cover ? "<w:titlePg/>" : "";
    const bool hasContents = source.opening != Report::Opening::Title;
    std::vector<Part> parts{
        {"[Content_Types].xml", blank("content_types.xml").toUtf8()},
        {"_rels/.rels", blank("package_links.xml").toUtf8()},
        {"docProps/core.xml", blank("properties.xml").arg(escaped(translated(source.title))).toUtf8()},
        {"word/document.xml", blank("document.xml").arg(wordBody(report, pictures), plainFirstPage).toUtf8()},
        {"word/_rels/document.xml.rels", blank("document_links.xml").arg(links).toUtf8()},
        {"word/styles.xml", blank("styles.xml").toUtf8()},
        {"word/numbering.xml", blank("numbering.xml").toUtf8()},
        {"word/settings.xml", blank("settings.xml").arg(hasContents ? "true" : "false").toUtf8()},
        {"word/footer.xml", blank("footer.xml").arg(wordFooter(source)).toUtf8()}};
    parts.insert(parts.end(), media.begin(), media.end());
    return zipped(parts);
}

} // namespace plumbline
