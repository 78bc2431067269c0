#include "io/formats/scheme/checks.h"

#include "io/formats/scheme/schemefile.h"
#include "io/image/picture.h"
#include "model/base/tr.h"
#include "model/scheme/adjust.h"

#include <QtEndian>

#include <set>

namespace tw::scheme {
namespace {

int lineNumber(std::size_t index)
{
    return static_cast<int>(index) + 1;
}

/// `lines` in the place of `count` lines from `first`.
struct Splice
{
    std::size_t first = 0;
    std::size_t count = 0;
    QStringList lines;
};

FilesEdit splicing(const QString &path, const std::shared_ptr<const std::vector<Splice>> &splices)
{
    return [path, splices](FileSet &files) {
        if (!files.contains(path))
            return;
        const Result<StoredText> text = StoredText::read(files.at(path));
        if (!text)
            return;
        TextPatch patch = text->patch("\r\n");
        for (const auto &[first, count, lines] : *splices)
            patch.splice(first, count, lines);
        files[path] = Blob(text->encodeAsUtf8(patch.text()));
    };
}

/// The problems of one chapter or override.
class FileCheck
{
public:
    FileCheck(QString path, const SchemeFile &file) : m_path(std::move(path)), m_file(file) {}

    Problems run()
    {
        if (!m_file.stored().isUtf8()) {
            add("text-encoding", Severity::Warning, 0,
                Tr::tr("The file is UTF-16 or UTF-32, which the game is not known to read."),
                splice(Tr::tr("Save as UTF-8"), 0, 0, {}));
        }
        for (const Pair &pair : m_file.pairs())
            m_lastLines[pair.keyword] = pair.line;
        std::size_t next = 0;
        for (const Pair &pair : m_file.pairs()) {
            checkSkipped(next, pair.line);
            checkPair(pair);
            next = pair.end();
        }
        checkSkipped(next, m_file.size());
        return std::move(m_problems);
    }

private:
    void add(const char *code, Severity severity, std::size_t line, const QString &message,
             std::optional<Fix> fix = {})
    {
        m_problems.push_back({.code = code,
                              .severity = severity,
                              .message = message,
                              .file = m_path,
                              .line = lineNumber(line),
                              .fix = std::move(fix)});
    }

    Fix splice(const QString &label, std::size_t first, std::size_t count, const QStringList &lines)
    {
        m_splices->push_back({first, count, lines});
        return {label,
                splicing(m_path, std::make_shared<std::vector<Splice>>(1, m_splices->back())),
                {},
                m_sweep};
    }

    Fix rewrite(std::size_t first, std::size_t count, const QStringList &lines)
    {
        return splice(Tr::tr("Change to \"%1\"").arg(lines.join(", ")), first, count, lines);
    }

    /// Remarks go below the value, where the game skips them.
    Fix rewriteAs(std::size_t first, const QStringList &above, const IntendedValue &meant)
    {
        Fix fix = rewrite(first, meant.lines, above + linesOf(meant.setting) + meant.remarks);
        if (meant.isClamped) {
            m_splices->pop_back();
            fix.sweep.reset();
            fix.discards = quotedLines(m_file.lines(first, static_cast<int>(meant.lines)));
        }
        return fix;
    }

    void checkPair(const Pair &pair)
    {
        const QString &name = pair.keyword->name;
        if (const std::size_t last = m_lastLines.at(pair.keyword); last != pair.line) {
            add("shadowed-value", Severity::Warning, pair.line,
                Tr::tr("%1 comes again on line %2, and the last good value wins.")
                    .arg(name)
                    .arg(lineNumber(last)));
        }
        if (!pair.value) {
            addBadValue(pair);
        } else if (pair.value->isClamped) {
            add("out-of-range", Severity::Error, pair.line + 1,
                Tr::tr("%1 has a channel outside 0 to 255.").arg(name),
                rewrite(pair.line + 1, 1, linesOf(pair.value->setting)));
        }
    }

    void addBadValue(const Pair &pair)
    {
        const Kind kind = pair.keyword->kind;
        const QStringList lines = m_file.lines(pair.line + 1, lineCount(kind));
        const auto bad = std::ranges::find_if(lines, [kind](const QString &line) {
            return !parseLines(kind == Kind::Vector ? Kind::Number : kind, {line});
        });
        const bool isCutShort = bad == lines.end();
        const QString found = isCutShort                 ? Tr::tr("the end of the file")
                              : bad->trimmed().isEmpty() ? Tr::tr("a blank line")
                                                         : u'"' + bad->trimmed().left(60) + u'"';
        const QString message = kind == Kind::Vector
                                    ? Tr::tr("%1 needs %2 below it, one a line, not %3.")
                                    : Tr::tr("%1 needs %2 on the next line, not %3.");
        std::optional<Fix> fix;
        if (const std::optional<IntendedValue> meant = intendedValue(m_file, pair))
            fix = rewriteAs(pair.line + 1, {}, *meant);
        add("bad-value", Severity::Error,
            isCutShort ? pair.line : pair.line + 1 + (bad - lines.begin()),
            message.arg(pair.keyword->name, exampleOf(kind), found), fix);
    }

    void checkSkipped(std::size_t first, std::size_t end)
    {
        for (std::size_t line = first; line < end; ++line) {
            const QString &text = m_file.line(line);
            if (text.isEmpty() || addCrowded(line) || line + 1 == end)
                continue;
            for (const Kind kind : {Kind::Colour, Kind::Vector, Kind::Number}) {
                if (parseLines(kind, m_file.lines(line + 1, lineCount(kind))))
                    addMisspelling(line, keywordsNear(text, kind));
            }
        }
    }

    /// Without a value it may just be a note that begins with a keyword.
    bool addCrowded(std::size_t line)
    {
        const QString &text = m_file.line(line);
        const std::optional<CrowdedKeyword> crowded = crowdedKeyword(m_file, line);
        if (!crowded || !crowded->value)
            return false;
        add("crowded-keyword", Severity::Warning, line,
            Tr::tr(
                "The game skips \"%1\": %2 must stand alone on its line, with its value below it.")
                .arg(text.simplified().left(60), crowded->keyword->name),
            rewriteAs(line, {crowded->keyword->name}, *crowded->value));
        return true;
    }

    void addMisspelling(std::size_t line, std::vector<const Keyword *> near)
    {
        if (near.empty())
            return;
        // Of several that are as near, one that the file lacks is the likelier.
        const auto isPresent = [this](const Keyword *one) { return m_lastLines.contains(one); };
        if (!std::ranges::all_of(near, isPresent))
            std::erase_if(near, isPresent);
        QStringList names;
        for (const Keyword *keyword : near)
            names.append(keyword->name);
        add("misspelt-keyword", Severity::Warning, line,
            Tr::tr("The game skips \"%1\", which is not a keyword. Did you mean %2?")
                .arg(m_file.line(line).simplified(), names.join(" / ")),
            names.size() == 1 ? std::optional(rewrite(line, 1, names)) : std::nullopt);
    }

    QString m_path;
    const SchemeFile &m_file;
    std::map<const Keyword *, std::size_t> m_lastLines;
    Problems m_problems;
    /// Those of all fixes, which Fix All makes together.
    std::shared_ptr<std::vector<Splice>> m_splices = std::make_shared<std::vector<Splice>>();
    std::shared_ptr<const Fix::Edit> m_sweep = sweepOf(splicing(m_path, m_splices));
};

/// Less than half of the least distance that the game's own schemes keep.
constexpr double leastDistance = 0.12;

constexpr std::array<std::pair<const char *, const char *>, 4> hazardsAndGrounds{
    {{"Enemies", "Background"},
     {"Enemies", "Background Pattern"},
     {"Enemies", "Background In Darkness"},
     {"Enemy Warnings", "Background"}}};

/// The pairs of keywords that one file has been warned of.
using Warned = std::set<std::pair<QString, QString>>;

/// Warns of each hazard whose colour is too close to what lies behind it.
void addFaintHazards(const Scheme &scheme, const Scope &scope, Warned &warned, Problems &problems)
{
    const Source own = scope.overrideName.isEmpty() ? Source::Chapter : Source::Override;
    for (const auto &[hazard, ground] : hazardsAndGrounds) {
        const Resolved front = scheme.resolve(*findKeyword(hazard), scope);
        const Resolved back = scheme.resolve(*findKeyword(ground), scope);
        if (!front.isSet() || !back.isSet() || (front.source != own && back.source != own)
            || apparentDistance(std::get<Colour>(*front.setting).rgb(),
                                std::get<Colour>(*back.setting).rgb())
                   >= leastDistance)
            continue;
        const Resolved &culprit = front.source == own ? front : back;
        QString message =
            Tr::tr("\"%1\" is hard to tell from \"%2\", so players may not see the danger.")
                .arg(hazard, ground);
        if (front.source != back.source)
            message += u' '
                       + Tr::tr("That holds if the level is in the chapter %1.")
                             .arg(chapterName(scope.chapter));
        if (warned.insert({hazard, ground}).second) {
            problems.push_back({.code = "faint-hazard",
                                .severity = Severity::Warning,
                                .message = message,
                                .file = culprit.file,
                                .line = culprit.line});
        }
    }
}

Problem missingChapter(const Scheme &scheme, Chapter chapter)
{
    const QString name = chapterFileName(chapter);
    Problem problem{.code = "missing-chapter",
                    .message = Tr::tr("The scheme has no %1.").arg(name),
                    .file = name};
    if (const Scope normal; scheme.has(normal)) {
        const QString path = scheme.pathOf(normal);
        // A blob of its own, or saving would take the copy for a file that has moved.
        const StoredText &stored = scheme.texts().at(path)->stored();
        const Blob copy(stored.encodeAsUtf8(stored.text));
        problem.fix = Fix{Tr::tr("Copy %1").arg(path),
                          FilesEdit([name, copy](FileSet &files) { files[name] = copy; })};
    }
    return problem;
}

/// The header is asked first, so that a huge picture is never decoded.
bool isSoundPreview(const Blob &preview)
{
    constexpr int widthOffset = 16;
    constexpr int heightOffset = 20;
    const Result<QByteArray> bytes = preview.read();
    return bytes && bytes->size() >= heightOffset + 4 && looksLikePng(*bytes)
           && qFromBigEndian<qint32>(bytes->constData() + widthOffset) == previewSize.width
           && qFromBigEndian<qint32>(bytes->constData() + heightOffset) == previewSize.height
           && readPng(*bytes);
}

std::optional<Problem> previewProblem(const Scheme &scheme)
{
    const auto preview = findIgnoringCase(scheme.files(), previewFile);
    if (preview == scheme.files().end()) {
        return Problem{.code = "missing-preview",
                       .severity = Severity::Warning,
                       .message = Tr::tr("The scheme has no picture for the game's menu."),
                       .file = previewFile};
    }
    if (isSoundPreview(preview->second))
        return {};
    return Problem{.code = "preview-size",
                   .severity = Severity::Warning,
                   .message = Tr::tr("The preview is not a PNG of %1 x %2.")
                                  .arg(previewSize.width)
                                  .arg(previewSize.height),
                   .file = preview->first};
}

} // namespace

Problems checkScheme(const Scheme &scheme)
{
    Problems problems;
    for (const auto &[path, file] : scheme.texts())
        std::ranges::move(FileCheck(path, *file).run(), std::back_inserter(problems));
    for (const Chapter chapter : allChapters) {
        if (!scheme.has({chapter}))
            problems.push_back(missingChapter(scheme, chapter));
    }
    for (const Chapter chapter : allChapters) {
        Warned warned;
        addFaintHazards(scheme, {chapter}, warned, problems);
    }
    // An override does not say which chapter it belongs to, so it is tried with each.
    for (const QString &name : scheme.overrideNames()) {
        Warned warned;
        for (const Chapter chapter : allChapters)
            addFaintHazards(scheme, {chapter, name}, warned, problems);
    }
    if (const std::optional<Problem> problem = previewProblem(scheme))
        problems.push_back(*problem);
    return problems;
}

} // namespace tw::scheme
