#include "io/files/mappingfile.h"

#include "io/disk/disksource.h"
#include "io/text/textfile.h"
#include "model/base/limits.h"

namespace tw {

Result<Mapping> readMapping(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    const Result<Mapping> mapping = Mapping::fromJson(StoredText::decode(*bytes).text.toUtf8());
    return mapping ? mapping : mapping.error().in(path);
}

} // namespace tw
