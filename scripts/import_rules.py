"""An import-linter contract of our own. Its built-in ones can only forbid packages by name."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """`packages` import no third-party package, but for `exceptions`, written "module -> name"."""

    packages = fields.ListField(subfield=fields.StringField())
    exceptions = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        allowed = {*sys.stdlib_module_names, *self.session_options["root_packages"]}
        imports = {
            f"{module} -> {imported}"
            for package in self.contract_options["packages"]
            for module in (package, *graph.find_descendants(package))
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        }
        forbidden = sorted(imports - set(self.contract_options["exceptions"]))
        return ContractCheck(kept=not forbidden, metadata={"forbidden": forbidden})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["forbidden"]:
            output.print_error(line)
