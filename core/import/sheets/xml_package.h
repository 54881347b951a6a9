#pragma once

#include "core/base/progress.h"

#include <QXmlStreamReader>

#include <memory>

struct zip;

namespace plumbline {

/// A zip file of XML parts, as an .xlsx workbook is. It refuses to unpack beyond capacity.h.
class XmlPackage {
public:
    /// The bytes must outlive the package.
    XmlPackage(std::string_view bytes, const Progress& progress);

    bool contains(const QString& part) const;

    /// Calls `visit` at the start of each element. It may read on to that element's end.
    void read(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const;

    struct Relation {
        QString id;
        QString type; ///< The last word of its address, such as "worksheet".
        QString part;
    };
    /// The parts inside the package that a part refers to. The package's own are those of "".
    std::vector<Relation> relationsOf(const QString& part) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    const Progress& m_progress;
    std::uint64_t m_unpackedSize = 0;
    mutable std::uint64_t m_bytesRead = 0;
};

} // namespace plumbline
