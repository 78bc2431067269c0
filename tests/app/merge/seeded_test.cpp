#include "tests/app/merge/history.h"
#include "tests/app/merge/repository.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QImage>

/// Seeded merges whose answers are known. TILEWRIGHT_CONFORMANCE_ROUNDS multiplies their number.
namespace tw::test::history {

namespace {

enum class Form : std::uint8_t { NumberedFiles, NamedFiles, Collection, Pictures, Container };
enum class Caller : std::uint8_t { User, Driver, Git };

struct Layout
{
    const char *name;
    Form form;
    Caller caller;
    int merges;

    bool isText() const { return form <= Form::Collection; }
    /// Git merges file by file.
    bool isLone() const { return caller != Caller::User && form != Form::Collection; }
    QString file() const
    {
        return form == Form::Collection ? "all.txt"
               : form == Form::Pictures ? "level1/level.png"
                                        : "level1.txt";
    }
};

constexpr std::array layouts{
    Layout{"numbered files", Form::NumberedFiles, Caller::User, 45},
    Layout{"named files", Form::NamedFiles, Caller::User, 30},
    Layout{"a collection", Form::Collection, Caller::User, 45},
    Layout{"pictures", Form::Pictures, Caller::User, 20},
    Layout{"a .dlv", Form::Container, Caller::User, 15},
    Layout{"a text file for git", Form::NumberedFiles, Caller::Driver, 65},
    Layout{"a picture for git", Form::Pictures, Caller::Driver, 24},
    Layout{"a text file in git", Form::NumberedFiles, Caller::Git, 3},
    Layout{"a collection in git", Form::Collection, Caller::Git, 3},
};

QByteArray textOf(const Rows &rows)
{
    return rows.join(u'\n').toUtf8() + '\n';
}

/// The colours of five of Snake++'s tiles, under the letters of the boards.
const std::map<QChar, QRgb> &colours()
{
    static const std::map<QChar, QRgb> all = [] {
        std::map<QChar, QRgb> made;
        const Level tiles = snakeLevel({".#aES"});
        for (int x = 0; const QChar letter : QString(".#abS"))
            made[letter] = 0xff000000U | bitsOf(tiles.grid().at({x++, 0}));
        return made;
    }();
    return all;
}

QByteArray pictureOf(const Rows &rows)
{
    QImage image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()),
                 QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colours().at(rows[y][x]));
    }
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Rows rowsOfPicture(const QByteArray &bytes)
{
    const QImage image = QImage::fromData(bytes);
    Rows rows(image.height(), QString(image.width(), u'!'));
    for (const auto &[letter, colour] : colours()) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                rows[y][x] = image.pixel(x, y) == colour ? letter : rows[y].at(x);
        }
    }
    return rows;
}

Tree filesOf(const Boards &boards, Form form)
{
    constexpr std::array patterns{"levels = \"level{n}.txt\"", "levels = \"*.txt\"",
                                  "levels = \"all.txt\"\ncollection = true"};
    Tree files;
    if (form <= Form::Collection)
        files["tilewright.toml"] = plainDescription(patterns[static_cast<std::size_t>(form)]);
    for (int number = 1; const int key : orderOf(boards)) {
        const Rows rows = boards.at(key).rows();
        const QString name = QString("level%1").arg(number++);
        if (form == Form::NumberedFiles) {
            files[name + ".txt"] = textOf(rows);
        } else if (form == Form::NamedFiles) {
            files[QString("cave%1.txt").arg(10000 + boards.at(key).place)] = textOf(rows);
        } else if (form == Form::Collection) {
            files["all.txt"] += (number > 2 ? "\n" : "") + textOf(rows);
        } else {
            files[name + "/level.png"] = pictureOf(rows);
            files[name + "/data.txt"] =
                bytesOf(projectPath("resources/samples/snakepp/level1/data.txt"));
        }
    }
    return files;
}

/// No bank here has ten levels, so the order of the names is that of the numbers.
QList<Rows> levelsAmong(const Tree &files)
{
    QList<Rows> levels;
    for (const auto &[name, bytes] : files) {
        if (name.endsWith(".png"))
            levels.append(rowsOfPicture(bytes));
        if (!name.endsWith(".txt") || name.endsWith("data.txt"))
            continue;
        for (const QString &text : QString::fromUtf8(bytes).trimmed().split("\n\n"))
            levels.append(text.split(u'\n'));
    }
    return levels;
}

QString sideBySide(const QList<Rows> &levels)
{
    QStringList lines;
    for (qsizetype left = 0; const Rows &rows : levels) {
        lines.resize(std::max(lines.size(), rows.size()));
        for (qsizetype y = 0; y < rows.size(); ++y)
            lines[y] = lines[y].leftJustified(left) + rows[y];
        left += rows[0].size() + 2;
    }
    return lines.join(u'\n');
}

class SeededMerge
{
public:
    SeededMerge(const Layout &layout, unsigned seed)
        : m_layout(layout), m_history(History::random(seed, layout.isLone())),
          m_base(filesOf(m_history.base, layout.form)),
          m_ours(filesOf(m_history.ours, layout.form)),
          m_theirs(filesOf(m_history.theirs, layout.form))
    {
        putTree(at("base"), m_base);
        putTree(at("ours"), m_ours);
        putTree(at("theirs"), m_theirs);
        m_ran = merge();
        m_result = levelsAmong(treeOf(at(m_resultFolder)));
    }

    int code() const { return m_ran.code; }
    bool hasAnswer() const { return m_history.answer().has_value(); }
    bool isRight() const { return m_history.isAnswer(m_result); }
    /// The files do not say which of some equal rows is the new one, and git takes the same.
    bool isAsGitAmongEqualRows() const
    {
        return m_history.hasEqualRows && m_result == mergedByGit();
    }
    bool doesGitMergeRightly() const
    {
        return m_layout.isText() && m_history.isAnswer(mergedByGit());
    }

    QString story() const
    {
        const std::optional<Boards> answer = m_history.answer();
        return QStringList{m_history.edits.join("; "),
                           m_ran.out + m_ran.err,
                           "base",
                           sideBySide(rowsOf(m_history.base)),
                           "ours",
                           sideBySide(rowsOf(m_history.ours)),
                           "theirs",
                           sideBySide(rowsOf(m_history.theirs)),
                           "result",
                           sideBySide(m_result),
                           "answer",
                           answer ? sideBySide(rowsOf(*answer)) : "a conflict"}
            .join(u'\n');
    }

private:
    QString at(const QString &name) const { return m_folder.filePath(name); }

    Ran merge()
    {
        const QString file = m_layout.file();
        if (m_layout.caller == Caller::Git) {
            const Repository repository(at("repository"));
            const Ran ran = repository.merge(m_base, m_ours, m_theirs);
            putFile(at("ours/" + file), bytesOf(repository.at(file)));
            return ran;
        }
        if (m_layout.caller == Caller::Driver) {
            for (const QString side : {"base", "ours", "theirs"})
                QFile::copy(at(side + u'/' + file), at(side + ".tmp"));
            const Ran ran = run({"merge", at("base.tmp"), at("ours.tmp"), at("theirs.tmp"), "--as",
                                 at("ours/" + file)});
            putFile(at("ours/" + file), bytesOf(at("ours.tmp")));
            return ran;
        }
        if (m_layout.form != Form::Container)
            return run({"merge", at("base"), at("ours"), at("theirs")});
        for (const QString side : {"base", "ours", "theirs"})
            run({"convert", at(side), at(side + ".dlv")});
        const Ran ran = run({"merge", at("base.dlv"), at("ours.dlv"), at("theirs.dlv")});
        run({"convert", at("ours.dlv"), at(m_resultFolder = "result")});
        return ran;
    }

    /// No levels if git has a conflict. It knows nothing of renamed files here.
    QList<Rows> mergedByGit() const
    {
        Tree all = m_ours;
        all.insert(m_theirs.begin(), m_theirs.end());
        Tree merged;
        for (const auto &entry : all) {
            const QString &name = entry.first;
            const auto in = [&](const Tree &side) {
                return side.contains(name) ? side.at(name) : QByteArray();
            };
            QByteArray bytes = in(m_ours) == in(m_base) ? in(m_theirs) : in(m_ours);
            if (in(m_ours) != in(m_base) && in(m_theirs) != in(m_base)) {
                putTree(at("git"), {{"o", in(m_ours)}, {"b", in(m_base)}, {"t", in(m_theirs)}});
                const Ran ran = runGit(at("git"), {"merge-file", "-p", "o", "b", "t"});
                if (ran.code != 0)
                    return {};
                bytes = ran.out.toUtf8();
            }
            if (!bytes.isEmpty())
                merged[name] = bytes;
        }
        return levelsAmong(merged);
    }

    const Layout &m_layout;
    QTemporaryDir m_folder;
    History m_history;
    Tree m_base;
    Tree m_ours;
    Tree m_theirs;
    QString m_resultFolder = "ours";
    Ran m_ran;
    QList<Rows> m_result;
};

} // namespace

class SeededMergeTest : public QObject
{
    Q_OBJECT

    struct Counts
    {
        int merges = 0;
        int right = 0;
        int asGit = 0;
        int needed = 0; ///< Conflicts, here and below.
        int inDoubt = 0;
        QStringList faults;

        void add(const SeededMerge &merge, const QString &name)
        {
            ++merges;
            QString fault;
            if (merge.code() == 0 && merge.isRight())
                ++right;
            else if (merge.code() == 0 && merge.isAsGitAmongEqualRows())
                ++asGit;
            else if (merge.code() != 1)
                fault = merge.code() == 0 ? "silently wrong" : "refused";
            else if (!merge.hasAnswer())
                ++needed;
            else if (merge.doesGitMergeRightly())
                fault = "worse than git";
            else
                ++inDoubt;
            if (!fault.isEmpty()) {
                faults.append(name + ": " + fault);
                qInfo().noquote() << faults.last() << '\n' << merge.story();
            }
        }
    };

private Q_SLOTS:
    void noMergeIsSilentlyWrongOrWorseThanGit()
    {
        const int rounds =
            std::max(1, qEnvironmentVariableIntValue("TILEWRIGHT_CONFORMANCE_ROUNDS"));
        Counts counts;
        for (unsigned first = 0; const Layout &layout : layouts) {
            first += 1'000'000;
            for (unsigned seed = first; seed < first + layout.merges * rounds; ++seed)
                counts.add(SeededMerge(layout, seed),
                           QString("%1, seed %2").arg(layout.name).arg(seed));
        }
        qInfo("%d merges: %d right, %d as git among equal rows, %d conflicts that had to be, %d "
              "conflicts from doubt",
              counts.merges, counts.right, counts.asGit, counts.needed, counts.inDoubt);
        QVERIFY2(counts.faults.isEmpty(), qPrintable(counts.faults.join(u'\n')));
        QVERIFY(counts.needed > counts.merges / 20);
        QVERIFY(counts.inDoubt < counts.right / 5);
    }
};

TILEWRIGHT_TEST(SeededMergeTest)

} // namespace tw::test::history

#include "seeded_test.moc"
