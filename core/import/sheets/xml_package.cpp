#include "core/import/sheets/xml_package.h"

#include "core/import/sheets/workbook.h"
#include "core/project/capacity.h"

#include <QDir>
#include <zip.h>

namespace plumbline {
namespace {

zip_t* openArchive(std::string_view bytes) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* const archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        throw damagedWorkbook();
    }
    return archive;
}

/// The part's place in the archive, or -1. Some programs write Windows' separators, and Excel opens that.
zip_int64_t locatePart(zip_t* archive, QString name) {
    const zip_int64_t entry = zip_name_locate(archive, name.toUtf8().constData(), ZIP_FL_NOCASE);
    return entry >= 0
               ? entry
               : zip_name_locate(archive, name.replace(u'/', u'\\').toUtf8().constData(), ZIP_FL_NOCASE);
}

/// One part, unpacked as it is read. It fails rather than give more than the size that the archive states.
class PackedPart final : public QIODevice {
public:
    PackedPart(zip_t* archive, zip_uint64_t entry) : m_file(zip_fopen_index(archive, entry, 0), zip_fclose) {
        zip_stat_t stated;
        if (!m_file || zip_stat_index(archive, entry, 0, &stated) != 0) {
            throw damagedWorkbook();
        }
        m_size = stated.size;
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    std::uint64_t statedSize() const { return m_size; }
    std::uint64_t unpacked() const { return m_unpacked; }
    /// The checksum is verified only at the very end.
    bool endsWell() {
        skip(static_cast<qint64>(m_size) + 1);
        return !m_failed;
    }

protected:
    qint64 readData(char* data, qint64 most) override {
        const zip_int64_t count = zip_fread(m_file.get(), data, most);
        m_unpacked += std::max<zip_int64_t>(count, 0);
        m_failed = m_failed || count < 0 || m_unpacked > m_size;
        return m_failed ? -1 : count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_unpacked = 0;
    bool m_failed = false;
};

} // namespace

XmlPackage::XmlPackage(std::string_view bytes, const Progress& progress)
    : m_archive(openArchive(bytes), zip_discard), m_progress(progress) {
    // Worksheets pack to about a tenth of their size; none comes near a hundredth.
    const std::uint64_t most = std::min(capacity::bytes, 20'000'000 + (100 * bytes.size()));
    zip_stat_t stated;
    for (zip_uint64_t entry = 0; zip_stat_index(m_archive.get(), entry, 0, &stated) == 0; ++entry) {
        if (stated.size > most - m_unpackedSize) {
            throw Error(Message::tr("It unpacks to more than %1 MB, which is too large for a workbook of its "
                                    "size. Save the readings as CSV.")
                            .arg(most / 1'000'000));
        }
        m_unpackedSize += stated.size;
    }
}

bool XmlPackage::contains(const QString& part) const {
    return locatePart(m_archive.get(), part) >= 0;
}

void XmlPackage::read(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const {
    PackedPart file(m_archive.get(), locatePart(m_archive.get(), part));
    m_bytesRead += file.statedSize();
    if (m_bytesRead > m_unpackedSize) { // Only by using one part many times.
        throw damagedWorkbook();
    }
    QXmlStreamReader xml(&file);
    for (std::uint64_t reported = 0; !xml.atEnd();) {
        const auto token = xml.readNext();
        if (token == QXmlStreamReader::DTD) {
            throw damagedWorkbook();
        }
        if (token == QXmlStreamReader::StartElement) {
            visit(xml);
        }
        if (file.unpacked() > reported) {
            m_progress.advance(static_cast<double>(file.unpacked() - reported) /
                               static_cast<double>(m_unpackedSize));
            reported = file.unpacked();
        }
    }
    if (xml.hasError() || !file.endsWell()) {
        throw damagedWorkbook();
    }
}

std::vector<XmlPackage::Relation> XmlPackage::relationsOf(const QString& part) const {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    std::vector<Relation> relations;
    if (!contains(list)) {
        return relations;
    }
    read(list, [&](QXmlStreamReader& xml) {
        const auto attribute = [&](const char* name) { return xml.attributes().value(name).toString(); };
        if (xml.name() == u"Relationship" && attribute("TargetMode") != "External") {
            const QString target = attribute("Target").replace(u'\\', u'/');
            relations.push_back({attribute("Id"), attribute("Type").section(u'/', -1),
                                 QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
        }
    });
    return relations;
}

} // namespace plumbline
