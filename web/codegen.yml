schema: ../schema.graphql
documents: src/**/*.graphql
generates:
  src/api/generated.ts:
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      onlyOperationTypes: true
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      disableDescriptions: true
      avoidOptionals: { field: true }
      scalars: { DateTime: string, Amount: number, Upload: File }
