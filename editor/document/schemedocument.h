#pragma once

#include "editor/document/document.h"
#include "io/files/packedscheme.h"
#include "io/formats/scheme/recolour.h"
#include "io/formats/scheme/scheme.h"

namespace tw {

/// Rolls back any save that was cut short there, and lists the schemes that `path` stands for.
/// The list is empty if it is neither a scheme, in a folder or a ZIP file, nor a `Colors` folder.
Result<QStringList> findSchemesOnDisk(const QString &path);

/// The override's name, or else the chapter's.
QString scopeName(const scheme::Scope &scope);

/// One colour scheme. Each edit is one undo step, or none if it fails or changes nothing.
class SchemeDocument final : public Document
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<SchemeDocument>> open(const QString &folder);
    /// An empty scheme, as if it lay there.
    explicit SchemeDocument(const QString &folder) { settle(Store(folder, {})); }

    /// Values, overrides and the preview are read from here.
    const scheme::Scheme &scheme() const { return m_scheme; }

    /// Edits of one value that follow each other with the same key, as a slider's, are one step.
    Status setValue(const scheme::Keyword &keyword, const scheme::Scope &scope,
                    const scheme::Setting &setting, const QString &mergeKey = {});

    /// Lets the chapter show through an override again, or the default through a chapter.
    Status unsetValue(const scheme::Keyword &keyword, const scheme::Scope &scope);
    Status copyValue(const scheme::Keyword &keyword, const scheme::Scope &from,
                     const scheme::Scope &to);
    Status copyChapter(const scheme::Scope &from, const scheme::Scope &to);
    Status respell(const scheme::Keyword &keyword, const scheme::Scope &scope,
                   scheme::Notation notation);
    /// Says how many values have changed.
    Result<int> recolour(const QString &stepName, const std::vector<scheme::Place> &places,
                         const scheme::ColourChange &change);
    Status addOverride(const QString &name);
    void removeOverride(const QString &name);
    void setPreview(const QByteArray &png);
    /// Makes `files` the scheme's, as when unsaved work is recovered.
    Status replaceFiles(const QString &stepName, FileSet files);

    /// Writes the scheme as it is now to a folder that is new or empty. The document stays here.
    Status saveCopy(const QString &folder) const;
    /// Saves a copy under the next free number in `colorsFolder`, and gives its path.
    Result<QString> newScheme(const QString &colorsFolder) const;

    /// Saves such a copy in the `Colors` of the game at `gameFolder`, which may also be that
    /// `Colors`.
    Result<QString> install(const QString &gameFolder) const;

    QString path() const override
    {
        return joinPath(store().folder(), m_packed ? m_packed->name : QString());
    }
    Check checker() const override;
    Repairer repairer(Discarding discarding) override;
    void applyFix(const Problem &problem) override;
    Encode encoder() const override;
    Status reload() override;

private:
    class Swap;

    Status edit(const QString &name, const std::function<Status(scheme::Scheme &)> &change,
                const QString &mergeKey = {});
    const scheme::Scheme &baseFor(const QString &mergeKey);

    scheme::Scheme m_scheme;
    std::optional<scheme::PackedScheme> m_packed; ///< As it was read, if it lies in a ZIP file.
};

} // namespace tw
