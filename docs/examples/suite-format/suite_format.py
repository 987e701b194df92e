from configparser import ConfigParser

from sphinx_benchpages.formats import Draft, Format


def takes(file):
    return file.suffix == ".suite"


def read(file, language):
    parser = ConfigParser(interpolation=None)
    parser.read_string(file.text)
    for name in parser.sections():
        fields = {"name": name, **parser[name]}
        if (notes := file.sibling(f"{name}.txt")).exists():
            fields["body"] = notes.text
        yield Draft(fields, line=file.text.partition(f"[{name}]")[0].count("\n") + 1)


FORMAT = Format(name="suite", version=1, patterns=("*.suite",), takes=takes, read=read)
